//! Choosing a language, and the fonts that show it.

use std::{collections::BTreeSet, path::Path};

use serde_json::Value;
use transform_lab::{
    app::settings::{KeptSettings, Store},
    document::{Action, Example},
    text::Language,
    ui::{Tab, theme, widgets},
};

use crate::{catalogue::files, harness::Window, support::*};

const NAMES_IN_FILES: &str =
    "机械臂 骨骼 摄像机 左脚踝 锚点 機械臂 攝影機 左腳踝 錨點 網格 頭髮 裡面 裏面 曲綫 啓動 【主角】（甲）、１２３";

#[test]
fn the_fonts_have_every_glyph() {
    let has_folder = |folder: &&str| Path::new(env!("CARGO_MANIFEST_DIR")).join(folder).exists();
    let folders = ["assets/locales", "assets/scenes", "assets/lessons", "src/ui", "src/scene", "src/text", "src/math"];
    let texts = folders.into_iter().filter(has_folder).flat_map(|folder| files(folder, "*"));
    // This one lists the look-alikes that can be typed, and shows none of them.
    let text: String = texts.filter(|(path, _)| !path.ends_with("typed.rs")).map(|(_, text)| text).collect();
    let wanted: BTreeSet<char> = text.chars().chain(NAMES_IN_FILES.chars()).filter(|c| !c.is_control()).collect();
    assert!(wanted.len() > 500);

    let window = Window::new(Example::AIRCRAFT.open(), Tab::Hierarchy);
    for font in [theme::plain, theme::bold, theme::mono].map(|font| font(13.0)) {
        let known = window.0.ctx.fonts_mut(|fonts| fonts.fonts.font(&font.family).characters().clone());
        let missing: String = wanted.iter().filter(|c| !known.contains_key(c)).collect();
        assert!(missing.is_empty(), "{:?} lacks {missing:?}", font.family);
    }
}

#[test]
fn every_examples_nodes_have_chinese_names_and_keep_their_ids() {
    // The robot's bones keep the names that its model gives them.
    for example in Example::ALL.into_iter().filter(|example| *example != Example::BROKEN_ROBOT) {
        let [english, chinese] = Language::ALL.map(|language| language.within(|| example.open()));
        assert_eq!(english.scene(), &read_scene(example.source));
        assert!(chinese.is_as_opened() && !chinese.can_undo());
        for (english, chinese) in english.scene().nodes().iter().zip(chinese.scene().nodes()) {
            assert!(english.key == chinese.key && !chinese.name.is_ascii(), "{}", chinese.name);
        }
    }
}

#[test]
fn the_menu_changes_the_language_at_once_and_spares_the_users_names() {
    Language::English.within(|| {
        let mut window = Window::new(Example::AIRCRAFT.open(), Tab::Hierarchy);
        let lamp = window.lab().document.scene().node(3).id;
        window.lab_mut().document.apply(Action::Rename(lamp, "Beacon".into()));
        window.click("View");
        window.click("简体中文");
        assert!(window.has("局部到世界") && window.has("螺旋桨") && window.has("Beacon") && !window.has("Propeller"));
        window.click("视图");
        window.click("English");
        assert!(window.has("Propeller") && !window.has("螺旋桨"));
    });
}

#[test]
fn the_choice_is_remembered_unless_the_command_line_gives_one() {
    let folder = Folder::new();
    let start = |is_language_given| {
        let mut window = Window::new(Example::AIRCRAFT.open(), Tab::Hierarchy);
        window.lab_mut().display.is_language_given = is_language_given;
        let file = KeptSettings::open(Store(folder.path("settings.toml")), window.lab_mut());
        window.frames(2);
        (window, file)
    };
    Language::English.within(|| {
        let (mut window, mut file) = start(false);
        window.click("View");
        window.click("简体中文");
        file.keep(window.lab_mut());
    });
    assert!(Language::English.within(|| start(false).0.has("螺旋桨")));
    assert!(Language::English.within(|| start(true).0.has("Propeller")));
    folder.write("settings.toml", "[display]\nlanguage = 'tlh'");
    assert!(Language::English.within(|| start(false).0.has("Propeller")));
}

#[test]
fn lang_goes_before_or_after_a_subcommand_and_leaves_json_codes_alone() {
    let folder = Folder::new();
    for arguments in
        [["--lang", "zh-CN", "convert", "-1 0 0 0 1 0 0 0 1"], ["convert", "-1 0 0 0 1 0 0 0 1", "--lang", "zh"]]
    {
        assert_mentions(&folder.run(&arguments), &["四元数", "mirrored"]);
    }
    let json = folder.run(&["convert", "-1 0 0 0 1 0 0 0 1", "--json", "--lang=zh-CN"]);
    let finding = &serde_json::from_str::<Value>(&json).unwrap()["findings"][0];
    assert!(finding["code"] == "mirrored" && finding["message"].as_str().unwrap().contains("镜像"));
    assert_mentions(&folder.refusal(&["world", "absent.toml", "--lang", "zh-CN"]), &["不存在"]);
    assert_mentions(&folder.refusal(&["world", "absent.toml", "--lang", "fr"]), &["en, zh-CN"]);
    assert_mentions(&folder.run(&["world", "--help", "--lang", "zh-CN"]), &["坐标约定"]);
}

#[test]
#[cfg(target_os = "linux")]
fn the_system_chooses_unless_lang_does() {
    let is_chinese = |locale: &str, more: &[&str]| {
        let mut command = program();
        command.args(["convert", "euler 1 2 3"]).args(more).env_remove("LANGUAGE").env("LC_ALL", locale);
        String::from_utf8(command.output().unwrap().stdout).unwrap().contains("四元数")
    };
    assert!(is_chinese("zh_CN.UTF-8", &[]) && is_chinese("zh_TW", &[]));
    assert!(!is_chinese("de_DE.UTF-8", &[]) && !is_chinese("C", &[]) && !is_chinese("zh_CN", &["--lang", "en"]));
}

#[test]
fn no_line_starts_with_a_comma() {
    let window = Window::new(Example::AIRCRAFT.open(), Tab::Hierarchy);
    let painter = window.0.ctx.debug_painter();
    for width in 150..300 {
        let text = "按行接收参数，让代码看起来与纸面上的矩阵一样，再按读取的顺序逐列存入。".to_owned();
        let job = egui::text::LayoutJob::simple(text, theme::plain(theme::BODY), egui::Color32::WHITE, width as f32);
        assert!(widgets::wrapped(&painter, job).rows.iter().all(|row| row.glyphs[0].chr != '，'), "{width}");
    }
}

#[test]
fn findings_and_a_diff_against_an_example_follow_the_language() {
    Language::English.within(|| {
        let mut window = Window::new(Example::BROKEN_ARM.open(), Tab::Debug);
        for label in ["Diff", "More", "Robot arm"] {
            window.click(label);
        }
        assert!(!window.has("Renamed"));
        Language::Chinese.make_current();
        window.frames(3);
        assert!(window.has("处差异") && !window.has("已重命名"));
        window.click_first("问题");
        assert!(window.has("它") && !window.has("It "));
    });
}
