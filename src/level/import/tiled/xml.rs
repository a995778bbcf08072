//! Opens the XML of Tiled's files as people really save it, with errors that point into it.

use std::str::FromStr;

use roxmltree::{Document, Node, ParsingOptions};

use crate::{
    files::{LoadError, Source},
    locale::tr,
};

const NESTING_LIMIT: usize = 64;
const NODE_LIMIT: u32 = 1_200_000;

/// The text with its declaration and document type blanked. Neither says anything that is needed,
/// and the parser would refuse one that follows a comment.
pub(super) fn tidied(source: &Source) -> Result<String, LoadError> {
    let (mut text, mut depth) = (source.text.clone(), 0usize);
    let mut rest = source.text.as_str();
    while let Some(start) = rest.find('<') {
        rest = &rest[start..];
        let length = tag_length(rest).unwrap_or(rest.len());
        let (tag, offset) = (&rest[..length], source.text.len() - rest.len());
        if tag.starts_with("<?xml") || tag.starts_with("<!DOCTYPE") {
            text.replace_range(
                offset..offset + length,
                &tag.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect::<String>(),
            );
        } else if tag.starts_with("</") {
            depth = depth.saturating_sub(1);
        } else if !tag.starts_with("<!") && !tag.starts_with("<?") && !tag.ends_with("/>") {
            depth += 1;
        }
        // The parser recurses, so it would overflow the stack.
        if depth > NESTING_LIMIT {
            return Err(source.error(tag, tr!("tiled-xml-too-deep", limit = NESTING_LIMIT)));
        }
        rest = &rest[length..];
    }
    Ok(text)
}

fn tag_length(rest: &str) -> Option<usize> {
    if let Some((_, end)) = [("<!--", "-->"), ("<![CDATA[", "]]>"), ("<?", "?>")]
        .into_iter()
        .find(|it| rest.starts_with(it.0))
    {
        return rest.find(end).map(|length| length + end.len());
    }
    let mut quote = None;
    let closes = |c: char| {
        match c {
            _ if quote == Some(c) => quote = None,
            '"' | '\'' => quote = quote.or(Some(c)),
            _ => {}
        }
        c == '>' && quote.is_none()
    };
    rest.find(closes).map(|length| length + 1)
}

/// `text` is what [`tidied`] made of the source.
pub(super) fn parse<'a>(source: &Source, text: &'a str) -> Result<Document<'a>, LoadError> {
    Document::parse_with_options(
        text,
        ParsingOptions { nodes_limit: NODE_LIMIT, ..Default::default() },
    )
    .map_err(|error| {
        let line = source.text.split('\n').nth(error.pos().row as usize - 1).unwrap_or_default();
        let column =
            line.char_indices().nth(error.pos().col as usize - 1).map_or(0, |(offset, _)| offset);
        match error {
            roxmltree::Error::NodesLimitReached => {
                LoadError::about(&source.name, tr!("tiled-xml-too-many-nodes", limit = NODE_LIMIT))
            }
            _ => source.error(&line[column..], tr!("tiled-bad-xml", cause = error.to_string())),
        }
    })
}

pub(super) fn error(source: &Source, node: Node, message: impl Into<String>) -> LoadError {
    source.error(&source.text[node.range().start..], message)
}

pub(super) fn number<T: FromStr>(source: &Source, node: Node, name: &str) -> Result<T, LoadError> {
    let text =
        node.attribute(name).ok_or_else(|| error(source, node, tr!("tiled-missing", name)))?;
    text.trim().parse().map_err(|_| error(source, node, tr!("tiled-not-a-number", name)))
}

pub(super) fn children<'a, 'text>(
    node: Node<'a, 'text>,
    name: &'static str,
) -> impl Iterator<Item = Node<'a, 'text>> {
    node.children().filter(move |child| child.has_tag_name(name))
}
