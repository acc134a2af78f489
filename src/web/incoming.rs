//! Reads JavaScript values into Rust types. Values go out through serde-wasm-bindgen.
//!
//! Its deserializer would serve here too, but it words every mismatch, which links in float printing and a
//! matcher for each field's name: 19 KB of download. Only our own front end calls, so no reader would see those
//! words. This one gives serde fields and variants by their position, and fails without a message.

use std::fmt;

use js_sys::{Array, Object, Reflect};
use serde::de::value::SeqDeserializer;
use serde::de::{self, DeserializeSeed, Deserializer, EnumAccess, IntoDeserializer, VariantAccess, Visitor};
use serde::forward_to_deserialize_any;
use wasm_bindgen::{JsCast, JsValue};

/// A value does not have the shape of its type.
#[derive(Debug)]
pub(super) struct Mismatch;

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the core was given a value of the wrong shape")
    }
}

impl std::error::Error for Mismatch {}

impl de::Error for Mismatch {
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self
    }

    fn invalid_type(_: de::Unexpected, _: &dyn de::Expected) -> Self {
        Self
    }

    fn invalid_value(_: de::Unexpected, _: &dyn de::Expected) -> Self {
        Self
    }
}

type Names = &'static [&'static str];

pub(super) struct Incoming(pub JsValue);

impl Incoming {
    fn whole_number(&self) -> Result<i64, Mismatch> {
        self.0.as_f64().filter(|number| number.fract() == 0.0).map(|number| number as i64).ok_or(Mismatch)
    }

    fn property(&self, name: &JsValue) -> Result<Self, Mismatch> {
        Reflect::get(&self.0, name).map(Self).map_err(|_| Mismatch)
    }

    fn items(&self) -> Result<Vec<Self>, Mismatch> {
        Ok(self.0.dyn_ref::<Array>().ok_or(Mismatch)?.iter().map(Self).collect())
    }

    fn fields(&self, names: Names) -> Result<Vec<Self>, Mismatch> {
        names.iter().map(|&name| self.property(&name.into())).collect()
    }

    /// A variant is its name, or an object with that one key.
    fn variant(self, names: Names) -> Result<Variant, Mismatch> {
        let (name, content) = match self.0.dyn_ref::<Object>() {
            Some(object) => {
                let name = Object::keys(object).get(0);
                let content = self.property(&name)?;
                (name, content)
            }
            None => (self.0, Self(JsValue::UNDEFINED)),
        };
        let name = name.as_string().ok_or(Mismatch)?;
        let index = names.iter().position(|&known| known == name).ok_or(Mismatch)?;
        Ok(Variant { index: index as u64, content })
    }
}

impl IntoDeserializer<'_, Mismatch> for Incoming {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'de> Deserializer<'de> for Incoming {
    type Error = Mismatch;

    /// What is left over is a whole number, in every type that crosses.
    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_i64(self.whole_number()?)
    }

    forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 u32 u64 f32 char str bytes byte_buf unit unit_struct tuple_struct map identifier ignored_any
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_bool(self.0.as_bool().ok_or(Mismatch)?)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_f64(self.0.as_f64().ok_or(Mismatch)?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_string(self.0.as_string().ok_or(Mismatch)?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        if self.0.is_null_or_undefined() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_seq(SeqDeserializer::new(self.items()?.into_iter()))
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Mismatch> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        names: Names,
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        visitor.visit_seq(SeqDeserializer::new(self.fields(names)?.into_iter()))
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        names: Names,
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        visitor.visit_enum(self.variant(names)?)
    }
}

struct Variant {
    index: u64,
    content: Incoming,
}

impl<'de> EnumAccess<'de> for Variant {
    type Error = Mismatch;
    type Variant = Incoming;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Incoming), Mismatch> {
        Ok((seed.deserialize(self.index.into_deserializer())?, self.content))
    }
}

impl<'de> VariantAccess<'de> for Incoming {
    type Error = Mismatch;

    fn unit_variant(self) -> Result<(), Mismatch> {
        Ok(())
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Mismatch> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Mismatch> {
        self.deserialize_seq(visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, names: Names, visitor: V) -> Result<V::Value, Mismatch> {
        self.deserialize_struct("", names, visitor)
    }
}
