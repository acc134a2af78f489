//! Frames as one file that plays by CSS alone, and so also inside an `<img>`.
//!
//! Most of a picture is the same from frame to frame. Each distinct piece is therefore written once, in a
//! group that is visible during the frames that have it. The attributes show the last frame, which is what
//! remains wherever the style sheet does not apply.

use super::caption::Caption;
use super::document::{Layers, compose};
use super::look::Look;
use crate::draw::Picture;

/// For how many more beats the last frame stays.
const REST: usize = 3;

/// The frames in a loop. The last one gives the file its title and description.
pub(crate) fn animation(frames: &[(Picture, Caption)], look: &Look, lang: &str) -> String {
    let (sheet, stills) = compose(frames, look);
    let timeline = Timeline { frames: frames.len() };
    let class = timeline.name(&[]);
    let mut rules = String::new();
    let mut merged = Layers::default();
    for (index, layer) in merged.iter_mut().enumerate() {
        let layers = stills.iter().map(|still| &still[index]).zip(0..);
        let pieces = layers.flat_map(|(layer, frame)| layer.iter().map(move |piece| (piece.as_str(), frame)));
        let by_frames = grouped(grouped(pieces).into_iter().map(|(piece, shown)| (shown, piece)));
        for (shown, pieces) in by_frames {
            if shown.len() == frames.len() {
                layer.push(pieces.concat());
                continue;
            }
            let name = timeline.name(&shown);
            let hidden = if shown.contains(&(frames.len() - 1)) { "" } else { r#" visibility="hidden""# };
            layer.push(format!(r#"<g class="{class} {name}"{hidden}>{}</g>"#, pieces.concat()));
            let keyframes = timeline.keyframes(&shown);
            let rule = format!(".{name}{{animation-name:{name}}}@keyframes {name}{{{keyframes}}}\n");
            if !rules.contains(&rule) {
                rules += &rule;
            }
        }
    }

    let style = format!(
        "<style>@media (prefers-reduced-motion:no-preference){{\n\
         .{class}{{animation-duration:{}ms;animation-timing-function:step-end;animation-iteration-count:infinite}}\n\
         {rules}}}</style>\n",
        timeline.milliseconds()
    );
    let untitled = Caption::default();
    sheet.write(&merged, frames.last().map_or(&untitled, |(_, caption)| caption), &style, look, lang)
}

/// Each distinct key with its values, in order of appearance. Animated trees are small, so a list will do.
fn grouped<K: PartialEq, V: PartialEq>(pairs: impl Iterator<Item = (K, V)>) -> Vec<(K, Vec<V>)> {
    let mut groups: Vec<(K, Vec<V>)> = Vec::new();
    for (key, value) in pairs {
        match groups.iter_mut().find(|(other, _)| *other == key) {
            Some((_, values)) if values.last() == Some(&value) => {}
            Some((_, values)) => values.push(value),
            None => groups.push((key, vec![value])),
        }
    }
    groups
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
        let switches = self.switches(shown).zip(["visible", "hidden"].into_iter().cycle());
        let keyframe = |(frame, visibility): (usize, &str)| {
            let hundredths = 10_000 * frame / (self.frames + REST);
            format!("{}.{:02}%{{visibility:{visibility}}}", hundredths / 100, hundredths % 100)
        };
        start.into_iter().chain(switches).map(keyframe).collect()
    }
}
