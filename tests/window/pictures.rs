//! What the renderer draws. Each test looks at where four pure colours end up.

use std::sync::Arc;

use base64::{Engine, engine::general_purpose::STANDARD};
use egui::{Color32, ColorImage, Pos2, Rect, TextureOptions, pos2, vec2};
use serde_json::{Value, json};
use transform_lab::{
    app::renderer::{CustomPaint, Frame, Offscreen},
    ui::view::Picture,
};

use crate::{models::builder::Gltf, support::Folder};

/// The top left, top right, bottom left and bottom right of the image. The panels use none of them.
pub const COLORS: [[u8; 3]; 4] = [[255, 0, 255], [0, 255, 255], [255, 255, 0], [0, 255, 0]];

pub struct Pixels {
    pub width: usize,
    pub colors: Vec<[u8; 3]>,
}

impl Pixels {
    pub fn places_of(&self, wanted: [u8; 3]) -> Vec<Pos2> {
        let mut places = Vec::new();
        for (index, color) in self.colors.iter().enumerate() {
            if *color == wanted {
                places.push(pos2((index % self.width) as f32, (index / self.width) as f32));
            }
        }
        places
    }

    /// The middle of each of [`COLORS`].
    fn middles(&self) -> [Pos2; 4] {
        COLORS.map(|color| {
            let places = self.places_of(color);
            assert!(places.len() > 100, "{color:?} covers {} pixels", places.len());
            Rect::from_points(&places).center()
        })
    }
}

/// An unlit, one-sided square that faces +Z and shows [`COLORS`].
pub fn square(nodes: Value) -> Gltf {
    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, 2, 2);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header().unwrap().write_image_data(COLORS.as_flattened()).unwrap();
    let mut file = Gltf::new(nodes);
    file.push("images", json!({"uri": format!("data:image/png;base64,{}", STANDARD.encode(png))}));
    file.push("samplers", json!({"magFilter": 9728}));
    file.push("textures", json!({"source": 0, "sampler": 0}));
    let unlit = json!({"KHR_materials_unlit": {}});
    file.push("materials", json!({"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}, "extensions": unlit}));
    // In glTF, v runs down the image.
    let uvs = file.floats(2, &[0.0, 1.0, 1.0, 1.0, 0.0, 0.0, 1.0, 0.0]);
    let primitive = file.mesh(&[-1.0, 0.0, 0.0, 1.0, 0.0, 0.0, -1.0, 2.0, 0.0, 1.0, 2.0, 0.0]);
    primitive["mode"] = 5.into();
    primitive["material"] = 0.into();
    primitive["attributes"]["TEXCOORD_0"] = uvs.into();
    file
}

pub fn screenshot(file: &Gltf) -> Pixels {
    let folder = Folder::new();
    folder.write("model.glb", file.glb());
    assert!(folder.command(&["model.glb", "--screenshot", "shot.png"]).status().unwrap().success());
    read_shot(&folder)
}

pub fn read_shot(folder: &Folder) -> Pixels {
    let bytes = std::fs::read(folder.path("shot.png")).unwrap();
    let mut reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut bytes).unwrap();
    assert_eq!(info.color_type, png::ColorType::Rgb);
    Pixels { width: info.width as usize, colors: bytes.as_chunks().0.to_vec() }
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_texture_is_the_right_way_round() {
    let [top_left, top_right, bottom_left, bottom_right] = screenshot(&square(json!([{"mesh": 0}]))).middles();
    assert!(top_left.x < top_right.x && bottom_left.x < bottom_right.x);
    assert!(top_left.y < bottom_left.y && top_right.y < bottom_right.y);
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_mirrored_mesh_keeps_its_front() {
    let mirrored = screenshot(&square(json!([{"mesh": 0, "scale": [-1, 1, 1]}])));
    let [top_left, top_right, bottom_left, _] = mirrored.middles();
    assert!(top_left.x > top_right.x && top_left.y < bottom_left.y);
    // A mirror along Z moves no corner, but the front now faces away.
    let facing_away = screenshot(&square(json!([{"mesh": 0, "scale": [1, 1, -1]}])));
    assert_eq!(facing_away.places_of(COLORS[0]), []);
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_skin_is_drawn_where_its_joints_are() {
    // The skin's own node would put it upside down, but glTF says to ignore that node.
    let mut file = square(json!([
        {"mesh": 0, "skin": 0, "rotation": [0, 0, 1, 0]},
        {"name": "Bottom"},
        {"name": "Top", "translation": [3, 0, 0]},
    ]));
    let joints = file.accessor("VEC4", 5121, 4, &[0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0]);
    let weights = file.floats(4, &[1.0, 0.0, 0.0, 0.0].repeat(4));
    let attributes = &mut file.json["meshes"][0]["primitives"][0]["attributes"];
    attributes["JOINTS_0"] = joints.into();
    attributes["WEIGHTS_0"] = weights.into();
    file.push("skins", json!({"joints": [1, 2]}));
    // The upper half leans 1.5 to the right of the lower, which is more than a colour's width of 1.
    let [top_left, _, bottom_left, bottom_right] = screenshot(&file).middles();
    assert!(top_left.x > bottom_right.x && bottom_right.x > bottom_left.x);
    assert!(top_left.y < bottom_left.y);
}

/// Draws egui's shapes with the window's own painter, into a texture of 64 by 64 pixels.
fn painted(paint: impl Fn(&egui::Ui)) -> Pixels {
    const SIDE: u32 = 64;
    let context = egui::Context::default();
    let output = context.run_ui(Default::default(), |ui| paint(ui));
    let mut frame = Frame { pixels_per_point: 1.0, ..Default::default() };
    frame.panels.paint_jobs = context.tessellate(output.shapes, 1.0);
    frame.panels.textures_delta = output.textures_delta;
    let colors = Offscreen::on_each_adapter().next().unwrap().draw(&Picture::default(), &frame, [SIDE; 2]).unwrap();
    frame.panels.textures_delta.clear();
    Pixels { width: SIDE as usize, colors }
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_panel_shows_an_image_and_a_change_to_part_of_it() {
    let pixels = painted(|ui| {
        let mut image = ColorImage::from_rgb([2, 2], COLORS.as_flattened());
        image[(1, 1)] = Color32::BLACK;
        let mut texture = ui.ctx().load_texture("colours", image, TextureOptions::NEAREST);
        texture.set_partial([1, 1], ColorImage::from_rgb([1, 1], &COLORS[3]), TextureOptions::NEAREST);
        let whole = Rect::from_min_size(Pos2::ZERO, vec2(1.0, 1.0));
        // The texture is dropped at once, so it is freed in the frame that shows it.
        ui.painter().image(texture.id(), whole * 64.0, whole, Color32::WHITE);
    });
    assert_eq!(pixels.middles(), [pos2(15.5, 15.5), pos2(47.5, 15.5), pos2(15.5, 47.5), pos2(47.5, 47.5)]);
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_paint_callback_fills_its_rectangle_and_later_shapes_are_undisturbed() {
    const FILL_WITH_MAGENTA: &str = "
        @vertex fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4<f32> {
            return vec4(f32(index & 1u) * 4.0 - 1.0, f32(index / 2u) * 4.0 - 1.0, 0.0, 1.0);
        }
        @fragment fn fragment() -> @location(0) vec4<f32> { return vec4(1.0, 0.0, 1.0, 1.0); }";
    let fill = |device: &wgpu::Device, pass: &mut wgpu::RenderPass, format: wgpu::TextureFormat| {
        let source = wgpu::ShaderSource::Wgsl(FILL_WITH_MAGENTA.into());
        let module = &device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source });
        let options = wgpu::PipelineCompilationOptions::default;
        let targets = &[Some(format.into())];
        pass.set_pipeline(&device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: None,
            vertex: wgpu::VertexState { module, entry_point: None, compilation_options: options(), buffers: &[] },
            fragment: Some(wgpu::FragmentState { module, entry_point: None, compilation_options: options(), targets }),
            primitive: Default::default(),
            depth_stencil: None,
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        }));
        pass.draw(0..3, 0..1);
    };
    let pixels = painted(|ui| {
        ui.painter().rect_filled(Rect::from_min_max(pos2(0.0, 0.0), pos2(64.0, 64.0)), 0, Color32::BLUE);
        let rect = Rect::from_min_max(pos2(8.0, 16.0), pos2(24.0, 48.0));
        ui.painter().add(egui::PaintCallback { rect, callback: Arc::new(CustomPaint(Box::new(fill))) });
        ui.painter().rect_filled(Rect::from_min_max(pos2(40.0, 40.0), pos2(60.0, 50.0)), 0, Color32::GREEN);
    });
    let covered = |color| Rect::from_points(&pixels.places_of(color));
    assert_eq!(covered(COLORS[0]), Rect::from_min_max(pos2(8.0, 16.0), pos2(23.0, 47.0)));
    assert_eq!(covered(COLORS[3]), Rect::from_min_max(pos2(40.0, 40.0), pos2(59.0, 49.0)));
}
