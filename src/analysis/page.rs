//! A report as one HTML page that needs no other file and runs no script.

use super::{Heat, Report, tables::TextTable};

const MAPS: [(Heat, &str); 3] = [
    (Heat::Walked, "Where units walk"),
    (Heat::Fought, "Where they fight"),
    (Heat::Died, "Where they die"),
];

/// Keeps whatever a level calls things as text.
pub(super) fn escaped(text: &str) -> String {
    let entities = [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&quot;"), ('\'', "&#39;")];
    entities.iter().fold(text.into(), |text, (letter, entity)| text.replace(*letter, entity))
}

fn section(heading: &str, body: &str) -> String {
    format!("<section><h2>{heading}</h2>{body}</section>\n")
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
        let means = paragraph("Means for a battle in which the unit takes the field.");
        let units = table(&TextTable::of_summaries(&["Unit", "Faction"], self.units()));
        let kinds = table(&TextTable::of_summaries(&["Kind"], self.kinds()));
        let body = [
            paragraph(&self.setting()),
            section("What stands out", &format!("<ul>{}</ul>", remarks.concat())),
            row(&[
                section("Who wins", &(wins + &paragraph(&self.first_move_sentence()))),
                section("How long", &(self.length_chart() + &paragraph(&self.length_sentence()))),
            ]),
            row(&MAPS.map(|(heat, label)| section(label, &self.heat_map(heat, label)))),
            paragraph("Brighter hexes are busier. Dots show where units start."),
            section("Units", &(units + &means)),
            section("Kinds", &kinds),
        ];
        format!(
            r#"<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}: balance report</title>
<style>
{style}</style>
</head>
<body>
<h1>{title}</h1>
{body}</body>
</html>
"#,
            title = escaped(&self.title()),
            style = include_str!("page.css"),
            body = body.concat(),
        )
    }
}
