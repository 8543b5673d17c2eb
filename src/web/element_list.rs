//! The elements of one part of a frame, written as their difference from the frame before.

use serde::Serialize;

/// A part of a frame's list of elements.
#[derive(Serialize)]
#[serde(untagged)]
pub enum SvgRef {
    Element(usize),
    /// A run of elements from the previous list, given by its start and its length.
    Repeat(usize, usize),
}

/// The previous frame's elements, each by its index in the pool.
#[derive(Default)]
pub struct ElementList {
    elements: Vec<usize>,
    /// For each element of the pool, its place in the last list that had it.
    places: Vec<usize>,
}

impl ElementList {
    pub fn at(&self, place: usize) -> usize {
        self.elements[place]
    }

    pub fn place_of(&self, element: usize) -> Option<usize> {
        let place = *self.places.get(element)?;
        (self.elements.get(place) == Some(&element)).then_some(place)
    }

    /// Takes the next frame's list, and gives it with references to the runs that it repeats.
    pub fn replace(&mut self, next: Vec<usize>) -> Vec<SvgRef> {
        let mut refs = Vec::new();
        for &element in &next {
            match (self.place_of(element), refs.last_mut()) {
                (None, _) => refs.push(SvgRef::Element(element)),
                (Some(place), Some(SvgRef::Repeat(start, length))) if *start + *length == place => {
                    *length += 1;
                }
                (Some(place), _) => refs.push(SvgRef::Repeat(place, 1)),
            }
        }
        for (place, &element) in next.iter().enumerate() {
            if self.places.len() <= element {
                self.places.resize(element + 1, 0);
            }
            self.places[element] = place;
        }
        self.elements = next;
        refs
    }
}
