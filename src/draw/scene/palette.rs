//! The colours, once, for the screen and for exported files.
//!
//! Red and blue belong to the players. The regions' hues follow Okabe and Ito's green, orange and
//! reddish purple, darkened or lightened to reach 3:1 against the surface.

use std::fmt;

use crate::tree::Region;

/// A colour with a meaning.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Hue {
    Surface,
    Text,
    Muted,
    #[default]
    Line,
    Red,
    Blue,
    Left,
    Right,
    Parent,
}

/// How much of a hue is mixed into the surface.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Strength {
    Full = 100,
    Tint = 32,
    Wash = 12,
}

/// A hue at some strength. `Display` gives its name, such as `left-wash`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(tsify::Tsify), tsify(type = "string"))]
pub(crate) struct Ink(Hue, Strength);

/// Which of the two palettes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    /// Dark on white.
    #[default]
    Light,
    /// Light on near-black.
    Dark,
}

const HUES: [(Hue, &str, [u32; 2]); 9] = [
    (Hue::Surface, "surface", [0xffffff, 0x171b22]),
    (Hue::Text, "text", [0x1b2230, 0xe9ecf1]),
    (Hue::Muted, "muted", [0x586273, 0xa3acba]),
    (Hue::Line, "line", [0x838c9b, 0x737d8d]),
    (Hue::Red, "red", [0xc22436, 0xff7078]),
    (Hue::Blue, "blue", [0x1b5fd0, 0x70a9ff]),
    (Hue::Left, "left", [0x00876c, 0x2cc5a0]),
    (Hue::Right, "right", [0xc97c00, 0xf2b83c]),
    (Hue::Parent, "parent", [0x9d5bb5, 0xc695e0]),
];

impl From<Region> for Hue {
    fn from(region: Region) -> Self {
        match region {
            Region::Left => Self::Left,
            Region::Right => Self::Right,
            Region::Parent => Self::Parent,
        }
    }
}

impl Hue {
    /// The hue itself.
    pub fn full(self) -> Ink {
        Ink(self, Strength::Full)
    }

    /// Light enough to carry text.
    pub fn tint(self) -> Ink {
        Ink(self, Strength::Tint)
    }

    /// Light enough to stand behind tints.
    pub fn wash(self) -> Ink {
        Ink(self, Strength::Wash)
    }
}

/// A colour for each hue, as `0xRRGGBB`.
#[derive(Clone, Copy)]
pub(crate) struct Palette([u32; HUES.len()]);

impl Palette {
    pub fn new(theme: Theme) -> Self {
        Self(HUES.map(|(_, _, colours)| colours[theme as usize]))
    }

    /// Takes an author's colours, as `0xRRGGBBAA` in the order of the stylesheet. A translucent one is mixed into the
    /// surface, and a transparent one changes nothing.
    pub fn customise(&mut self, colours: &[u32]) {
        for (hue, colour) in colours.iter().enumerate().take(HUES.len()) {
            let percent = (colour & 255) * 100 / 255;
            if percent > 0 {
                self.0[hue] = self.on_surface(colour >> 8, percent);
            }
        }
    }

    pub fn rgb(&self, Ink(hue, strength): Ink) -> u32 {
        self.on_surface(self.0[hue as usize], strength as u32)
    }

    fn on_surface(&self, colour: u32, percent: u32) -> u32 {
        let surface = self.0[Hue::Surface as usize];
        let mix = |shift: u32| {
            let sum = (colour >> shift & 255) * percent + (surface >> shift & 255) * (100 - percent);
            ((sum + 50) / 100) << shift
        };
        mix(16) | mix(8) | mix(0)
    }
}

impl fmt::Display for Ink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(HUES[self.0 as usize].1)?;
        f.write_str(match self.1 {
            Strength::Full => "",
            Strength::Tint => "-tint",
            Strength::Wash => "-wash",
        })
    }
}

#[cfg(feature = "web")]
impl serde::Serialize for Ink {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// The palette as CSS: a custom property for each ink, under `.light`, `.dark` and `.system`. A page overrides a hue
/// with `--tcg-<name>`, and its tint and wash follow.
pub fn stylesheet() -> String {
    let mut css = String::new();
    // Paper is white, whatever the screen was.
    for (media, class, theme) in [
        ("all", ".light, .dark, .system", Theme::Light),
        ("screen", ".dark", Theme::Dark),
        ("screen and (prefers-color-scheme: dark)", ".system", Theme::Dark),
    ] {
        let scheme = if theme == Theme::Dark { "dark" } else { "light" };
        css += &format!("@media {media} {{ {class} {{\n  color-scheme: {scheme};\n");
        for (_, name, colours) in HUES {
            css += &format!("  --{name}: var(--tcg-{name}, #{:06x});\n", colours[theme as usize]);
        }
        css += "} }\n";
    }
    css += ".light, .dark, .system {\n";
    for (hue, name, _) in &HUES[1..] {
        for ink in [hue.tint(), hue.wash()] {
            css +=
                &format!("  --{ink}: color-mix(in srgb, var(--{name}) {}%, var(--surface));\n", ink.1 as u32);
        }
    }
    css + "}\n"
}
