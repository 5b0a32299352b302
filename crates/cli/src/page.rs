//! Self-contained HTML pages: a layout and a script, and the data that the script shows.

use serde_json::Value;

/// Scripts put the data into the page as text nodes only, so nothing that a program holds can become markup.
pub fn build(layout: &str, script: &str, data: &Value) -> String {
    let data = data.to_string().replace('<', "\\u003c");
    let style = include_str!("page.css");
    let helpers = include_str!("page.js");
    format!(
        r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>cilvm</title>
<style>
{style}</style>
{layout}<noscript>This page needs JavaScript.</noscript>
<script type="application/json" id="data">{data}</script>
<script>
{helpers}{script}</script>
</html>
"#
    )
}
