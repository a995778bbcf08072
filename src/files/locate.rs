//! Finds where values stand in a text, all in one pass.

use super::{
    parser::{Node, Parser, Shape},
    problem::{Mistake, PathStep, Place},
    tokens::is_blank,
};

/// The offset of the value at each place, or of the last one on the way there that exists.
pub(super) fn locate<'a>(text: &str, places: impl Iterator<Item = &'a Place>) -> Vec<usize> {
    let sought: Vec<_> = places.map(|place| &place.0[..]).enumerate().collect();
    let mut offsets = vec![0; sought.len()];
    if !sought.is_empty() {
        Parser::start(text)
            .and_then(|(mut parser, root)| visit(&mut parser, &root, sought, &mut offsets))
            .expect("a document's syntax was checked");
    }
    offsets
}

/// `sought` holds indices into `offsets`, each with the rest of its way from `node`.
fn visit(
    parser: &mut Parser,
    node: &Node,
    mut sought: Vec<(usize, &[PathStep])>,
    offsets: &mut [usize],
) -> Result<(), Mistake> {
    for &(index, steps) in &sought {
        offsets[index] = match (node.shape, steps) {
            (Shape::Quoted(quoted), &[PathStep::Glyph(glyph)]) => {
                node.offset + glyph_offset(quoted, glyph)
            }
            _ => node.offset,
        };
    }
    sought.retain(|(_, steps)| !steps.is_empty());
    while !sought.is_empty()
        && let Some(entry) = parser.entry_of(node)?
    {
        let leads_here = sought.extract_if(.., |(_, steps)| match steps[0] {
            PathStep::Field(name) => entry.is_field(name),
            PathStep::Item(index) => entry.index == index,
            PathStep::Glyph(_) => false,
        });
        let inside = leads_here.map(|(index, steps)| (index, &steps[1..])).collect();
        visit(parser, &entry, inside, offsets)?;
    }
    Ok(())
}

fn glyph_offset(quoted: &str, glyph: usize) -> usize {
    let inside = quoted.char_indices().skip_while(|&(_, c)| c != '"').skip(1);
    inside.filter(|&(_, c)| !is_blank(c)).nth(glyph).map_or(0, |(offset, _)| offset)
}
