//! The macro behind `list`. It holds no logic: it repeats one line for each setting.

/// Declares `Name`, `Settings` and their lookups from one row a setting.
macro_rules! settings {
    ($(
        $(#[$meta:meta])*
        $name:ident => $field:ident: $type:ty = $default:expr, $scope:ident $(, reset by $($cause:ident)or+)?;
    )*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
        #[serde(rename_all = "lowercase")]
        pub(crate) enum Name { $($name),* }

        /// Everything that attributes and links say. Nodes are named by their value.
        #[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
        pub(crate) struct Settings { $($(#[$meta])* pub $field: $type),* }

        impl Default for Settings {
            fn default() -> Self { Self { $($field: $default),* } }
        }

        impl Name {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            pub fn word(self) -> &'static str { match self { $(Self::$name => stringify!($field)),* } }

            pub fn scope(self) -> Scope { match self { $(Self::$name => Scope::$scope),* } }

            /// When the host changes one of these, the reader's value for this setting is dropped.
            pub fn reset_by(self) -> &'static [Self] { match self { $(Self::$name => &[$($(Self::$cause),+)?]),* } }

            pub fn advice(self) -> Advice { match self { $(Self::$name => <$type>::ADVICE),* } }
        }

        impl Settings {
            pub fn differs(&self, name: Name, other: &Self) -> bool {
                match name { $(Name::$name => self.$field != other.$field),* }
            }

            pub fn reset(&mut self, name: Name) { match name { $(Name::$name => self.$field = $default),* } }

            /// False, and no change, if the text is no value of the setting's type.
            pub(super) fn set_text(&mut self, name: Name, text: &Text) -> bool {
                match name { $(Name::$name => <$type>::read(text).map(|value| self.$field = value).is_some()),* }
            }

            pub(super) fn text(&self, name: Name) -> Option<Text> { match name { $(Name::$name => self.$field.write()),* } }
        }
    };
}

pub(super) use settings;
