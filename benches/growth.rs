//! How time and memory grow from 10,000 to 100,000 nodes. Each run is a process of its own.

use std::{
    env,
    path::Path,
    process::{Command, Stdio},
    time::Duration,
};

use transform_lab::{
    document::{Action, Document},
    math::Vec3,
    scene::Scene,
};

use crate::{
    command_line::PROGRAM,
    scenes::{self, Shape},
    timing::{medians, milliseconds, timed},
};

const CHILD: &str = "--as-child";
/// Gives a process's peak memory.
const GNU_TIME: &str = "/usr/bin/time";

pub fn run() {
    let folder = scenes::folder();
    let has_gnu_time = Command::new(GNU_TIME).arg("--version").output().is_ok_and(|output| output.status.success());
    if !has_gnu_time {
        println!("growth: memory is not measured, because it needs GNU time at {GNU_TIME}.");
    }
    for (shape, extension) in Shape::OF_FILES.into_iter().flat_map(|shape| [(shape, "gltf"), (shape, "toml")]) {
        let title = format!("growth-{extension}-{}", shape.name());
        if !crate::is_wanted(&title) {
            continue;
        }
        let files = [10_000, 100_000].map(|count| {
            let write =
                |scene: &Scene, name| scenes::write(scene, folder.path(), &format!("{name}{count}.{extension}"));
            let scene = shape.scene(count);
            [write(&scene, "first"), write(&nudged(scene), "second")]
        });
        for job in ["world", "check", "diff", "open", "save"] {
            let [mut small, mut large] = files.each_ref().map(|[first, second]| command(job, first, second));
            let [before, after] = medians(3, |_| [time_of(&mut small), time_of(&mut large)]);
            print!("{title:17} {job:5} {:5.0} ms ×{:4.1}", milliseconds(after), after.div_duration_f64(before));
            if has_gnu_time {
                let [before, after] = [small, large].map(|command| peak_megabytes(&command));
                print!(" {after:5.0} MB ×{:4.1}", after / before);
            }
            println!();
        }
    }
}

/// With every hundredth node moved.
fn nudged(mut scene: Scene) -> Scene {
    for index in (50..scene.len()).step_by(100) {
        let local = scene.node(index).local;
        scene.set_local(index, local.with_position(local.position() + Vec3::X));
    }
    scene
}

fn command(job: &str, first: &Path, second: &Path) -> Command {
    let is_subcommand = !matches!(job, "open" | "save");
    let mut command = Command::new(if is_subcommand { PROGRAM.into() } else { env::current_exe().expect("a path") });
    match is_subcommand {
        true => command.args([job, "--json"]).stdout(Stdio::null()),
        false => command.args([CHILD, job]),
    };
    command.arg(first).args((job == "diff").then_some(second));
    command
}

/// A child of our own prints the time of its job. A subcommand is timed whole.
fn time_of(command: &mut Command) -> Duration {
    let mut printed = Vec::new();
    let whole = timed(|| {
        let output = command.output().expect("a program");
        assert!(matches!(output.status.code(), Some(0 | 1)), "{}", String::from_utf8_lossy(&output.stderr));
        printed = output.stdout;
    });
    String::from_utf8_lossy(&printed).trim().parse().map_or(whole, Duration::from_secs_f64)
}

fn peak_megabytes(command: &Command) -> f64 {
    let mut time = Command::new(GNU_TIME);
    time.args(["--quiet", "--format", "%M"]).arg(command.get_program()).args(command.get_args()).stdout(Stdio::null());
    let printed = time.output().expect("GNU time").stderr;
    String::from_utf8_lossy(&printed).trim().parse::<f64>().expect("kilobytes") / 1024.0
}

/// Opens or saves a file as the window does, if this process was started for that.
pub fn serve_as_child() -> bool {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [CHILD, job, file] = Vec::from_iter(arguments.iter().map(String::as_str))[..] else { return false };
    let mut opened = None;
    let mut time = timed(|| opened = Document::open(file.as_ref()).ok());
    let (mut document, convention) = opened.expect("a readable file");
    if job == "save" {
        // An unedited file is saved as the bytes that it was.
        document.apply(Action::Add { parent: None });
        let path = Path::new(file).with_file_name("saved.toml");
        time = timed(|| document.save_over(&path, convention).expect("a writable folder"));
    }
    println!("{}", time.as_secs_f64());
    true
}
