//! A picture as a file that stands alone, with a caption and a legend.
//!
//! A still has plain attributes and no style sheet, so that slide programs can open it.

mod animation;
mod caption;
mod markup;
mod sheet;
#[cfg(test)]
mod tests;
mod wrap;

pub(crate) use animation::animation;
pub(crate) use caption::Caption;

use crate::draw::scene::palette::Theme;
use crate::draw::scene::{Picture, Scene};
use crate::explain::Report;
use sheet::Sheet;

/// The picture, with the report's sentences and legend under it.
pub fn render(scene: &Scene, report: &Report, theme: Theme) -> String {
    let picture = Picture { scene: scene.clone(), tags: Vec::new(), spotlight: None };
    let caption = Caption {
        title: match report.answer {
            Some(answer) => format!("{} Answer: {answer}", report.headline),
            None => report.headline.clone(),
        },
        detail: report.detail.clone(),
        description: format!("A binary tree in the Binary Tree Coloring Game. {}", report.detail),
        code: Vec::new(),
        legend: report.legend.clone(),
        is_shown: true,
    };
    still(&picture, &caption, theme, "en")
}

/// One picture and its caption. `lang` is a language tag, by which a viewer chooses the glyphs.
pub(crate) fn still(picture: &Picture, caption: &Caption, theme: Theme, lang: &str) -> String {
    Sheet::new(picture, caption, theme).document(caption, "", theme, lang)
}
