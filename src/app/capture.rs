//! Reading the window's pixels back.

use bevy::{
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
};
use bevy_egui::EguiPostUpdateSet;

use super::frame::Running;
use crate::ui::TOP_BAR_HEIGHT;

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, take_picture.after(EguiPostUpdateSet::EndPass));
}

fn take_picture(mut commands: Commands, running: Res<Running>, mut contexts: bevy_egui::EguiContexts) -> Result {
    if running.files.picture.is_posed() {
        let top = (TOP_BAR_HEIGHT * contexts.ctx_mut()?.pixels_per_point()).ceil() as u32;
        commands.spawn(Screenshot::primary_window()).observe(
            move |captured: On<ScreenshotCaptured>, mut running: ResMut<Running>| {
                running.files.picture.receive(to_png(captured.image.clone(), top));
            },
        );
    }
    Ok(())
}

/// Leaves out `top` rows of pixels.
fn to_png(image: Image, top: u32) -> Result<Vec<u8>, String> {
    let image = image.try_into_dynamic().map_err(|error| error.to_string())?;
    let image = image.crop_imm(0, top, image.width(), image.height()).to_rgb8();
    encode_png(image.as_raw(), image.dimensions().into())
}

/// From three bytes a pixel.
pub fn encode_png(bytes: &[u8], [width, height]: [u32; 2]) -> Result<Vec<u8>, String> {
    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, width, height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header().and_then(|mut writer| writer.write_image_data(bytes)).map_err(|error| error.to_string())?;
    Ok(png)
}
