//! The one test binary, with a module for each subject.

mod harness;
mod support;

mod anchors;
mod anchors_window;
mod catalogue;
mod code;
mod command_line;
mod comparison;
mod conventions;
mod debug;
mod display;
mod document;
#[cfg(unix)]
mod failed_saves;
mod fbx;
mod files_flow;
mod flight;
mod gltf;
mod handles;
mod hierarchy;
mod languages;
mod large_scenes;
mod lesson_reloading;
mod lessons;
mod limits;
mod math;
mod mirror;
mod models;
mod monkey;
mod random_actions;
mod rotation;
mod saved_forms;
mod saving;
mod scene_file;
mod settings;
mod sharing;
mod storage;
mod text;
mod turn_forms;
mod typing;
mod unity;
mod values;
mod view;
mod window;
mod worked_values;
