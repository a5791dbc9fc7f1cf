#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    transform_lab::cli::run()
}

#[cfg(target_arch = "wasm32")]
fn main() {
    transform_lab::app::browser::run();
}
