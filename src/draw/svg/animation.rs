//! Frames as one file that plays by CSS alone, and so also inside an `<img>`.
//!
//! Most of a picture is the same from frame to frame. Each distinct piece is therefore written once, in a
//! group that is visible during the frames that have it. The attributes show the last frame, which is what
//! remains wherever the style sheet does not apply.

use std::collections::BTreeMap;

use super::caption::Caption;
use super::sheet::{Layer, Piece, Sheet};
use crate::draw::scene::Picture;
use crate::draw::scene::palette::Theme;

/// For how many more beats the last frame stays.
const REST: usize = 3;

/// The frames in a loop. The last one gives the file its title and description.
pub(crate) fn animation(frames: &[(Picture, Caption)], theme: Theme, lang: &str) -> String {
    let mut sheet = Sheet::default();
    let mut showings: BTreeMap<Piece, Vec<usize>> = BTreeMap::new();
    for (index, (picture, caption)) in frames.iter().enumerate() {
        let frame = Sheet::new(picture, caption, theme);
        sheet.width = sheet.width.max(frame.width);
        sheet.height = sheet.height.max(frame.height);
        sheet.picture_height = sheet.picture_height.max(frame.picture_height);
        for piece in frame.pieces {
            let shown = showings.entry(piece).or_default();
            if shown.last() != Some(&index) {
                shown.push(index);
            }
        }
    }

    let mut groups: BTreeMap<(Layer, &[usize]), String> = BTreeMap::new();
    for (piece, shown) in &showings {
        groups.entry((piece.layer, shown)).or_default().push_str(&piece.markup);
    }
    let timeline = Timeline { frames: frames.len() };
    let class = timeline.name(&[]);
    let mut keyframes = BTreeMap::new();
    for ((layer, shown), mut markup) in groups {
        if shown.len() < frames.len() {
            let name = timeline.name(shown);
            let hidden = if shown.contains(&(frames.len() - 1)) { "" } else { r#" visibility="hidden""# };
            markup = format!(r#"<g class="{class} {name}"{hidden}>{markup}</g>"#);
            keyframes.entry(name).or_insert_with(|| timeline.keyframes(shown));
        }
        sheet.pieces.push(Piece { layer, markup });
    }

    let rules: String = keyframes
        .iter()
        .map(|(name, steps)| format!(".{name}{{animation-name:{name}}}@keyframes {name}{{{steps}}}\n"))
        .collect();
    let style = format!(
        "<style>@media (prefers-reduced-motion:no-preference){{\n\
         .{class}{{animation-duration:{}ms;animation-timing-function:step-end;animation-iteration-count:infinite}}\n\
         {rules}}}</style>\n",
        timeline.milliseconds()
    );
    let untitled = Caption::default();
    sheet.document(frames.last().map_or(&untitled, |(_, caption)| caption), &style, theme, lang)
}

/// A beat for each frame, and then a rest.
struct Timeline {
    frames: usize,
}

impl Timeline {
    /// A few frames leave time to read each caption. Many go faster, so that a loop can be sat through.
    fn milliseconds(&self) -> usize {
        (self.frames + REST) * (40_000 / self.frames.max(1)).clamp(500, 1400)
    }

    /// The frames at which a piece appears and disappears, in turn.
    fn switches(&self, shown: &[usize]) -> impl Iterator<Item = usize> {
        let runs = shown.chunk_by(|frame, next| frame + 1 == *next);
        runs.flat_map(|run| [run[0], run[run.len() - 1] + 1]).filter(|&frame| frame < self.frames)
    }

    /// Names mean the same in every file, since files that are pasted into one page share their styles.
    fn name(&self, shown: &[usize]) -> String {
        self.switches(shown).fold(format!("tcg{}", self.frames), |name, frame| format!("{name}-{frame}"))
    }

    fn keyframes(&self, shown: &[usize]) -> String {
        let start = (shown.first() != Some(&0)).then_some((0, "hidden"));
        let steps =
            start.into_iter().chain(self.switches(shown).zip(["visible", "hidden"].into_iter().cycle()));
        steps
            .map(|(frame, visibility)| {
                let hundredths = 10_000 * frame / (self.frames + REST);
                format!("{}.{:02}%{{visibility:{visibility}}}", hundredths / 100, hundredths % 100)
            })
            .collect()
    }
}
