//! The colours, the font and the format of a file.

use crate::draw::{Format, Palette, Theme, text_width};

const SYSTEM_FONTS: &str = "system-ui, -apple-system, 'Segoe UI', Roboto, Helvetica, Arial, 'PingFang SC', \
    'Hiragino Sans GB', 'Microsoft YaHei', 'Noto Sans CJK SC', 'Source Han Sans SC', sans-serif";

/// All that decides how a file looks, apart from what it shows.
pub(crate) struct Look {
    pub palette: Palette,
    pub font: Option<Font>,
    pub format: Format,
}

/// An author's own font.
pub(crate) struct Font {
    /// As in CSS.
    pub family: String,
    /// The width of its narrowest letter, in ems. In a monospaced font, that is the width of all.
    pub narrowest: f64,
}

impl Look {
    /// The stock look.
    pub fn new(theme: Theme) -> Self {
        Self { palette: Palette::new(theme), font: None, format: Format::Page }
    }

    /// The system's fonts follow the author's, which a viewer may lack.
    pub(super) fn font_family(&self) -> String {
        match &self.font {
            Some(Font { family, .. }) => format!("{family}, {SYSTEM_FONTS}"),
            None => SYSTEM_FONTS.into(),
        }
    }

    pub(super) fn text_width(&self, text: &str, size: f64) -> f64 {
        let narrowest = self.font.as_ref().map_or(0.0, |font| font.narrowest);
        text_width(text, size).max(narrowest * size * text.chars().count() as f64)
    }
}
