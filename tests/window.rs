//! The real window, driven by real keys and clicks. These need an X server, xdotool and xclip, so `.ci/run` runs them.

use std::{
    fs,
    process::{Child, Command},
    thread::sleep,
    time::Duration,
};

use transform_lab::{
    document::Example,
    formats::value,
    math::{Affine, Convention},
    scene::Rotation,
    ui::Tab,
};

use crate::{harness, support::*};

fn run(program: &str, arguments: &[&str]) -> String {
    String::from_utf8(Command::new(program).args(arguments).output().unwrap().stdout).unwrap()
}

/// Polls, because a software renderer on a busy machine takes its time.
fn wait_for<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let mut after_a_pause = |_| {
        sleep(Duration::from_millis(250));
        attempt()
    };
    (0..240).find_map(&mut after_a_pause).unwrap_or_else(|| panic!("gave up waiting for {what}"))
}

fn on_display(folder: &Folder, arguments: &[&str]) -> Command {
    let mut command = folder.command(arguments);
    command.env("DISPLAY", std::env::var("DISPLAY").unwrap()).env("XDG_CONFIG_HOME", folder.path("settings"));
    command.env("XDG_DATA_HOME", folder.path("data"));
    command
}

struct RealWindow {
    process: Child,
    id: String,
}

impl RealWindow {
    fn start(folder: &Folder, arguments: &[&str]) -> Self {
        let mut window = Self { process: on_display(folder, arguments).spawn().unwrap(), id: String::new() };
        let search = || run("xdotool", &["search", "--onlyvisible", "--name", "Transform Lab"]);
        window.id = wait_for("the window", || search().lines().next().map(str::to_owned));
        window.xdotool("windowfocus --sync WINDOW");
        window
    }

    fn open(folder: &Folder, arguments: &[&str]) -> Self {
        let window = Self::start(folder, arguments);
        // It answers a key once it is ready.
        window.copied_matrix();
        window
    }

    fn xdotool(&self, script: &str) {
        run("xdotool", &script.replace("WINDOW", &self.id).split(' ').collect::<Vec<_>>());
    }

    /// The selected node's local matrix, through the clipboard.
    fn copied_matrix(&self) -> Affine {
        run("sh", &["-c", "printf nothing | xclip -selection clipboard >/dev/null 2>&1"]);
        wait_for("a copied matrix", || {
            self.xdotool("key ctrl+c sleep 0.3");
            let text = run("xclip", &["-out", "-selection", "clipboard"]);
            Some(value::read(&text, Convention::Bevy, None).ok()?.local.to_matrix())
        })
    }
}

impl Drop for RealWindow {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

#[test]
#[ignore = "needs a display"]
fn a_dragged_slider_reaches_the_saved_file() {
    let folder = Folder::new();
    let path = folder.write("scene.toml", Example::AIRCRAFT.source);
    let window = RealWindow::open(&folder, &["scene.toml"]);
    // The same panels without a window tell where the slider is.
    let slider = harness::Window::new(document(read_scene(Example::AIRCRAFT.source)), Tab::Hierarchy).centre("Yaw Y");
    let to = |x: f32| format!("mousemove --window WINDOW {} {} sleep 0.4", x as i32, slider.y as i32);
    window.xdotool(&format!(
        "{} mousedown 1 sleep 0.4 {} {} mouseup 1",
        to(slider.x),
        to(slider.x - 20.0),
        to(slider.x - 200.0)
    ));
    wait_for("the unsaved mark", || run("xdotool", &["getwindowname", &window.id]).starts_with('•').then_some(()));

    window.xdotool("key ctrl+s");
    let saved = wait_for("the save", || fs::read_to_string(&path).ok().filter(|text| text != Example::AIRCRAFT.source));
    let Rotation::Euler(euler) = read_scene(&saved).node(0).local.to_parts().rotation else { panic!("{saved}") };
    assert_eq!(euler.degrees, [-180.0, 0.0, 15.0]);
    assert_mentions(&saved, &["# An aircraft on a turntable."]);
}

#[test]
#[ignore = "needs a display"]
fn unsaved_work_is_offered_back_after_a_kill() {
    let folder = Folder::new();
    let path = folder.write("scene.toml", Example::AIRCRAFT.source);
    let drafts = || fs::read_dir(folder.path("data/transform-lab/drafts")).into_iter().flatten().flatten();
    let window = RealWindow::open(&folder, &["scene.toml"]);
    window.xdotool("key ctrl+d");
    wait_for("a draft", || drafts().find(|entry| entry.path().extension().is_some_and(|kind| kind == "json")));
    // This sends SIGKILL.
    drop(window);

    let mut window = RealWindow::start(&folder, &[]);
    wait_for("the restored work", || {
        window.xdotool("key Return sleep 0.3");
        run("xdotool", &["getwindowname", &window.id]).starts_with("• scene.toml").then_some(())
    });
    window.xdotool("key ctrl+s");
    let saved = wait_for("the save", || fs::read_to_string(&path).ok().filter(|text| text != Example::AIRCRAFT.source));
    assert_eq!(read_scene(&saved).len(), 2 * read_scene(Example::AIRCRAFT.source).len());
    window.xdotool("key ctrl+q");
    wait_for("the exit", || window.process.try_wait().unwrap());
    assert_eq!(drafts().count(), 0);
}

#[test]
#[ignore = "needs a display"]
fn a_link_on_the_command_line_opens() {
    let (folder, link) = (Folder::new(), include_str!("fixtures/links-version-1.txt").lines().next().unwrap());
    let text = format!("<{link}&embed>.");
    assert_eq!(RealWindow::open(&folder, &[&text]).copied_matrix().translation.to_array(), [0.1, 2.0, 3.0]);
}

#[test]
#[ignore = "needs a display"]
fn flight_keys_roll_the_craft_and_move_it_forward() {
    let folder = Folder::new();
    let window = RealWindow::open(&folder, &["--workspace", "flight"]);
    let start = window.copied_matrix();
    window.xdotool("key d sleep 1");
    let rolled = wait_for("a roll", || Some(window.copied_matrix()).filter(|now| *now != start));
    assert!(rolled.linear.x.y < -0.01, "rolling right lowers the right wing: {rolled:?}");
    assert_close(rolled.linear.z, start.linear.z, 1e-9);

    window.xdotool("keydown f sleep 1 keyup f");
    let travelled = window.copied_matrix().translation - rolled.translation;
    assert_close(travelled.normalized().unwrap(), -start.linear.z, 1e-6);
}

#[test]
#[ignore = "needs a display"]
fn a_screenshot_has_the_size_asked_for_and_shows_the_model() {
    let folder = Folder::new();
    assert!(on_display(&folder, &["--size", "1024x640", "--screenshot", "shot.png"]).status().unwrap().success());
    let bytes = fs::read(folder.path("shot.png")).unwrap();
    let image = bevy::image::Image::from_buffer(
        &bytes,
        bevy::image::ImageType::Extension("png"),
        Default::default(),
        true,
        Default::default(),
        Default::default(),
    );
    let image = image.unwrap().try_into_dynamic().unwrap().to_rgb8();
    assert_eq!(image.dimensions(), (1024, 640));
    // Only the solid's wing and fin are this orange.
    let is_orange = |[r, g, b]: [u8; 3]| r > 150 && (r / 2..r / 3 * 2).contains(&g) && b < r / 3;
    assert!(image.pixels().filter(|pixel| is_orange(pixel.0)).count() > 1000);
}

#[test]
#[ignore = "needs a display"]
fn without_a_driver_it_says_so_and_points_to_the_subcommands() {
    let folder = Folder::new();
    let output = on_display(&folder, &[]).env("VK_ICD_FILENAMES", folder.path("none.json")).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert_mentions(&String::from_utf8_lossy(&output.stderr), &["graphics driver", "transform-lab world"]);
}

#[test]
#[cfg(target_os = "linux")]
fn without_a_display_it_says_so_and_points_to_the_subcommands() {
    assert_mentions(&Folder::new().refusal(&[]), &["no window can open", "transform-lab world"]);
}
