//! Drawing with no display, with no Vulkan, and with an adapter that cannot show its pictures.

use std::{fs, process::Command};

use super::{RealWindow, on_display, pictures::read_shot};
use crate::support::{Folder, assert_mentions};

const SCREENSHOT: [&str; 4] = ["--size", "1024x640", "--screenshot", "shot.png"];

fn hide_vulkan(folder: &Folder, command: &mut Command) {
    command.env("VK_ICD_FILENAMES", folder.path("none.json"));
}

fn hide_opengl(folder: &Folder, command: &mut Command) {
    command.env("__EGL_VENDOR_LIBRARY_FILENAMES", folder.path("none.json"));
}

/// Leaves one Vulkan driver: Mesa's software renderer, but unable to present.
fn break_presenting(folder: &Folder, command: &mut Command) {
    folder.write("driver.cpp", include_str!("cannot_present.cpp"));
    let mut compiler = Command::new("g++");
    compiler.args(["-shared", "-fPIC", "-o"]).args([folder.path("driver.so"), folder.path("driver.cpp")]).arg("-ldl");
    assert!(compiler.status().unwrap().success());
    let driver = serde_json::json!({"library_path": folder.path("driver.so"), "api_version": "1.1.0"});
    let manifest = serde_json::json!({"file_format_version": "1.0.0", "ICD": driver});
    command.env("VK_ICD_FILENAMES", folder.write("driver.json", manifest.to_string()));
}

fn refusal(mut command: Command) -> String {
    let output = command.output().unwrap();
    let errors = String::from_utf8_lossy(&output.stderr).into_owned();
    assert!(output.status.code() == Some(2) && !errors.contains("panicked"), "{}: {errors}", output.status);
    errors
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_screenshot_needs_no_display_and_shows_the_model_under_vulkan_or_opengl() {
    for hide in [hide_opengl, hide_vulkan] {
        let folder = Folder::new();
        let mut command = folder.command(&SCREENSHOT);
        hide(&folder, &mut command);
        assert!(command.status().unwrap().success());
        let shot = read_shot(&folder);
        assert_eq!((shot.width, shot.colors.len()), (1024, 1024 * 640));
        // Only the solid's wing and fin are this orange.
        let is_orange = |&&[r, g, b]: &&[u8; 3]| r > 150 && (r / 2..r / 3 * 2).contains(&g) && b < r / 3;
        assert!(shot.colors.iter().filter(is_orange).count() > 1000);
    }
}

#[test]
#[ignore = "needs a display"]
fn without_any_driver_it_says_so() {
    let folder = Folder::new();
    for (arguments, advice) in [(&[][..], "transform-lab world"), (&SCREENSHOT, "mesa-vulkan-drivers")] {
        let mut command = on_display(&folder, arguments);
        hide_vulkan(&folder, &mut command);
        hide_opengl(&folder, &mut command);
        assert_mentions(&refusal(command), &["graphics driver", advice]);
    }
    assert!(!fs::exists(folder.path("shot.png")).unwrap());
}

#[test]
#[ignore = "needs a display"]
fn a_window_falls_back_to_opengl_when_vulkan_is_missing_or_cannot_present() {
    for spoil in [hide_vulkan, break_presenting] {
        let folder = Folder::new();
        let mut command = on_display(&folder, &[]);
        spoil(&folder, &mut command);
        let mut window = RealWindow::run(command);
        assert_eq!(window.copied_matrix().translation.to_array(), [2.5, 1.5, 0.0]);
        window.xdotool("key ctrl+q");
        let (status, errors) = window.ending();
        assert!(status == Some(0) && !errors.contains("ERROR"), "{status:?}: {errors}");
    }
}

#[test]
#[ignore = "needs a display"]
fn when_no_adapter_can_present_it_names_them() {
    let folder = Folder::new();
    let mut command = on_display(&folder, &[]);
    break_presenting(&folder, &mut command);
    hide_opengl(&folder, &mut command);
    assert_mentions(&refusal(command), &["no graphics adapter can show", "llvmpipe", "--screenshot"]);
}
