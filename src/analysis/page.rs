//! A report as one HTML page that needs no other file and runs no script.

use super::{Report, tables::TextTable};
use crate::{locale::tr, record::Heat};

/// Keeps whatever a level calls things as text.
pub(super) fn escaped(text: &str) -> String {
    let entities = [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&quot;"), ('\'', "&#39;")];
    entities.iter().fold(text.into(), |text, (letter, entity)| text.replace(*letter, entity))
}

fn section(heading: &str, body: &str) -> String {
    format!("<section><h2>{}</h2>{body}</section>\n", escaped(heading))
}

fn row(sections: &[String]) -> String {
    format!("<div class=\"row\">\n{}</div>\n", sections.concat())
}

fn paragraph(text: &str) -> String {
    format!("<p>{}</p>", escaped(text))
}

fn table(table: &TextTable) -> String {
    let mut html = String::from("<table>");
    for (index, row) in table.rows.iter().enumerate() {
        let tag = if index == 0 { "th" } else { "td" };
        html += "<tr>";
        for (column, text) in row.iter().enumerate() {
            let class = if column < table.labels { " class=\"name\"" } else { "" };
            html += &format!("<{tag}{class}>{}</{tag}>", escaped(text));
        }
        html += "</tr>";
    }
    html + "</table>"
}

impl Report {
    pub(crate) fn page(&self) -> String {
        let remarks: Vec<_> =
            self.remarks().iter().map(|remark| format!("<li>{}</li>", escaped(remark))).collect();
        let wins = self.wins_chart() + &table(&self.wins_table());
        let means = paragraph(&tr!("report-means"));
        let units = table(&self.units_table());
        let kinds = table(&self.kinds_table());
        let why = [self.endings_table()].into_iter().chain(self.story_tables());
        let why: Vec<_> = why.map(|it| table(&it)).collect();
        let maps = [
            (Heat::Walked, tr!("report-map-walked")),
            (Heat::Fought, tr!("report-map-fought")),
            (Heat::Died, tr!("report-map-died")),
        ];
        let body = [
            paragraph(&self.setting()),
            section(&tr!("report-section-remarks"), &format!("<ul>{}</ul>", remarks.concat())),
            row(&[
                section(
                    &tr!("report-section-wins"),
                    &(wins + &paragraph(&self.first_move_sentence())),
                ),
                section(
                    &tr!("report-section-lengths"),
                    &(self.length_chart() + &paragraph(&self.length_sentence())),
                ),
            ]),
            section(&tr!("report-section-why"), &why.concat()),
            row(&maps.map(|(heat, label)| section(&label, &self.heat_map(heat, &label)))),
            paragraph(&tr!("report-map-legend")),
            section(&tr!("report-section-units"), &(units + &means)),
            section(&tr!("report-section-kinds"), &kinds),
        ];
        format!(
            r#"<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="Sightline">
<title>{title}</title>
<style>
{style}</style>
</head>
<body>
<h1>{level}</h1>
{body}</body>
</html>
"#,
            title = escaped(&tr!("report-page-title", level = self.title())),
            level = escaped(&self.title()),
            style = include_str!("page.css"),
            body = body.concat(),
        )
    }
}
