//! Stores pictures as lists of shared SVG elements, each with a light and a dark theme's colour.

use std::hash::BuildHasher;

use indexmap::IndexSet;
use maud::{Markup, html};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::element_list::{ElementList, SvgRef};
use super::markup::with_single_quotes;
use crate::picture::{Paint, Palette, Picture, Rgb, Shape, svg_element};

/// The dark palette gets a rim, as the light one has, so that both give the same shapes.
const DARK: Palette = Palette { rim: Some(Palette::DARK.paper), ..Palette::DARK };

/// This CSS media query is true if the reader prefers a dark theme.
pub const IS_DARK: &str = "(prefers-color-scheme: dark)";

/// A set that numbers its items. Every shape and row of every frame is looked up in one, so it
/// uses a faster hash than the standard one.
pub type FxIndexSet<T> = IndexSet<T, FxBuildHasher>;

/// The previous frame's picture in both themes, and its elements.
#[derive(Default)]
pub struct PreviousPicture {
    light: Picture,
    dark: Picture,
    elements: ElementList,
}

/// Shapes that differ in any of these are different elements.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct ShapeKey {
    /// These are the bits of the four edges, since a float cannot be hashed.
    bounds: [u32; 4],
    colour: usize,
    group: Option<&'static str>,
    /// One square holds hundreds of different numbers in a long search.
    hash_of_text: u64,
}

struct WrittenShape {
    shape: Shape,
    /// The index of its element in the pool.
    element: usize,
}

#[derive(PartialEq, Eq, Hash)]
struct ThemedColour {
    light: Rgb,
    dark: Rgb,
}

#[derive(Default)]
pub struct SvgPool {
    pub elements: FxIndexSet<String>,
    /// A colour's index is also the name of its CSS variable.
    colours: FxIndexSet<ThemedColour>,
    /// Thousands of rows share a few styles, and a class is shorter than its style.
    styles: FxIndexSet<String>,
    /// Writing an element is slow, so each shape is looked up by its place and colour first.
    written: FxHashMap<ShapeKey, Vec<WrittenShape>>,
}

impl SvgPool {
    /// Adds a picture, which then takes the place of `previous`.
    pub fn add(
        &mut self,
        previous: &mut PreviousPicture,
        draw: impl Fn(&Palette) -> Picture,
    ) -> Vec<SvgRef> {
        let light = draw(&Palette::LIGHT);
        let dark = draw(&DARK);
        let mut list = Vec::with_capacity(light.shapes.len());
        // Most shapes follow one another as they did in the previous picture, and need no looking up.
        let mut expected = 0;
        for (index, (shape, on_light)) in light.shapes.iter().enumerate() {
            let (_, on_dark) = dark.shapes[index];
            let is_as_expected = previous.light.shapes.get(expected) == light.shapes.get(index)
                && previous.dark.shapes[expected].1 == on_dark;
            if is_as_expected {
                list.push(previous.elements.at(expected));
                expected += 1;
                continue;
            }
            let colour = self.add_colour(*on_light, on_dark);
            let element = self.add_shape(shape, colour, group_of(&light, index));
            list.push(element);
            if let Some(place) = previous.elements.place_of(element) {
                expected = place + 1;
            }
        }
        previous.light = light;
        previous.dark = dark;
        previous.elements.replace(list)
    }

    /// Returns the CSS variable that holds a colour in both themes.
    pub fn colour(&mut self, paint_of: impl Fn(&Palette) -> Paint) -> String {
        let index = self.add_colour(paint_of(&Palette::LIGHT).rgb, paint_of(&DARK).rgb);
        css_variable(index)
    }

    /// Returns the name of a class that has these CSS declarations.
    pub fn class_for(&mut self, style: String) -> String {
        let (index, _) = self.styles.insert_full(style);
        format!("s{index}")
    }

    fn add_colour(&mut self, light: Rgb, dark: Rgb) -> usize {
        let (index, _) = self.colours.insert_full(ThemedColour { light, dark });
        index
    }

    /// Gives the index of an element, which is stored only if it is new.
    pub fn add_element(&mut self, markup: Markup) -> usize {
        let (index, _) = self.elements.insert_full(with_single_quotes(markup));
        index
    }

    /// Gives the index of the shape's element, which is written only if it is new.
    fn add_shape(&mut self, shape: &Shape, colour: usize, group: Option<&'static str>) -> usize {
        let ((left, top), (right, bottom)) = shape.bounds();
        let bounds = [left, top, right, bottom].map(f32::to_bits);
        let hash_of_text = match shape {
            Shape::Text { text, .. } => FxBuildHasher.hash_one(text),
            _ => 0,
        };
        let key = ShapeKey { bounds, colour, group, hash_of_text };
        if let Some(alike) = self.written.get(&key)
            && let Some(known) = alike.iter().find(|known| known.shape == *shape)
        {
            return known.element;
        }
        let drawn = svg_element(shape, &css_variable(colour));
        let markup = match group {
            Some(name) => html! { g data-part=(name) { (drawn) } },
            None => html! { (drawn) },
        };
        let element = self.add_element(markup);
        self.written.entry(key).or_default().push(WrittenShape { shape: shape.clone(), element });
        element
    }

    /// Makes the CSS that gives each colour's variable its value in both themes, and each class its
    /// style.
    pub fn colour_style(&self) -> String {
        let mut light = String::new();
        let mut dark = String::new();
        for (index, colour) in self.colours.iter().enumerate() {
            light += &css_declaration(index, colour.light);
            dark += &css_declaration(index, colour.dark);
        }
        let mut css = format!(":root{{{light}}}@media {IS_DARK}{{:root{{{dark}}}}}");
        for (index, style) in self.styles.iter().enumerate() {
            css += &format!(".s{index}{{{style}}}");
        }
        css
    }
}

fn css_variable(colour_index: usize) -> String {
    format!("var(--{colour_index})")
}

fn css_declaration(colour_index: usize, [red, green, blue]: Rgb) -> String {
    format!("--{colour_index}:#{red:02x}{green:02x}{blue:02x};")
}

/// The name of the group that a picture's shape belongs to, if any.
fn group_of(picture: &Picture, shape_index: usize) -> Option<&'static str> {
    let (name, _) = picture.groups.iter().find(|(_, shapes)| shapes.contains(&shape_index))?;
    Some(name)
}
