//! Taking typed values from the tree.
//!
//! Each method calls just one of its visitor's, so the others are never compiled. A struct's
//! fields are handed over as a list, in the order that it declares them.

use serde::de::value::StrDeserializer;
use serde::de::{
    DeserializeSeed, Deserializer, EnumAccess, Error, SeqAccess, VariantAccess, Visitor,
};

use super::{Json, WrongShape};

type Outcome<T> = Result<T, WrongShape>;

impl Json {
    fn number(&self) -> Outcome<u64> {
        if let Self::Number(Some(number)) = self {
            Ok(*number)
        } else {
            Err(self.is_not("a whole number"))
        }
    }

    fn text(&self) -> Outcome<&str> {
        if let Self::Text(text) = self { Ok(text) } else { Err(self.is_not("text")) }
    }

    /// The items of a list, which may hold no more than `most`.
    fn items(&self, most: usize) -> Outcome<Items<'_>> {
        match self {
            Self::List(items) if items.len() > most => Err(WrongShape::custom("too long a list")),
            Self::List(items) => Ok(Items::List(items)),
            _ => Err(self.is_not("a list")),
        }
    }

    /// An enum's variant: its name alone, or an object with that name as its one key.
    fn variant(&self) -> Outcome<Variant<'_>> {
        match self {
            Self::Object(entries) if entries.len() == 1 => {
                Ok(Variant(&entries[0].0, &entries[0].1))
            }
            _ => Ok(Variant(self.text()?, &Self::Null)),
        }
    }
}

macro_rules! methods {
    ($($method:ident)+ => |$json:pat_param, $visitor:pat_param| $body:expr) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Outcome<V::Value> {
            let ($json, $visitor) = (self, visitor);
            $body
        }
    )+};
}

impl<'de> Deserializer<'de> for &'de Json {
    type Error = WrongShape;

    methods!(deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64
        => |json, visitor| visitor.visit_u64(json.number()?));
    methods!(deserialize_str deserialize_string
        => |json, visitor| visitor.visit_borrowed_str(json.text()?));
    methods!(deserialize_seq => |json, visitor| visitor.visit_seq(json.items(usize::MAX)?));
    methods!(deserialize_bool => |json, visitor| match json {
        Json::Bool(value) => visitor.visit_bool(*value),
        other => Err(other.is_not("true or false")),
    });
    methods!(deserialize_option => |json, visitor| match json {
        Json::Null => visitor.visit_none(),
        value => visitor.visit_some(value),
    });
    methods!(deserialize_any => |_, _| Err(WrongShape::custom("of a type that no save has")));

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Outcome<V::Value> {
        visitor.visit_seq(self.items(length)?)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Outcome<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Outcome<V::Value> {
        visitor.visit_seq(Items::Fields(self, fields))
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Outcome<V::Value> {
        visitor.visit_enum(self.variant()?)
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 f32 f64 char bytes byte_buf unit unit_struct tuple_struct map identifier
        ignored_any
    }
}

/// What is left to read of a list, or of an object's fields.
enum Items<'a> {
    List(&'a [Json]),
    Fields(&'a Json, &'static [&'static str]),
}

impl<'a> Items<'a> {
    /// The next value, with its key if it has one.
    fn next(&mut self) -> Outcome<Option<(&'a Json, Option<&'static str>)>> {
        Ok(match self {
            Self::List(items) => items.split_off_first().map(|item| (item, None)),
            Self::Fields(object, keys) => match keys.split_off_first() {
                Some(key) => Some((object.entry(key)?, Some(*key))),
                None => None,
            },
        })
    }
}

impl<'de> SeqAccess<'de> for Items<'de> {
    type Error = WrongShape;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Outcome<Option<S::Value>> {
        let Some((value, key)) = self.next()? else { return Ok(None) };
        seed.deserialize(value).map(Some).map_err(|error| locate(error, key))
    }
}

fn locate(error: WrongShape, key: Option<&str>) -> WrongShape {
    match key {
        Some(key) => error.under(key),
        None => error,
    }
}

struct Variant<'a>(&'a str, &'a Json);

impl<'de> EnumAccess<'de> for Variant<'de> {
    type Error = WrongShape;
    type Variant = &'de Json;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Outcome<(S::Value, &'de Json)> {
        Ok((seed.deserialize(StrDeserializer::new(self.0))?, self.1))
    }
}

impl<'de> VariantAccess<'de> for &'de Json {
    type Error = WrongShape;

    fn unit_variant(self) -> Outcome<()> {
        if matches!(self, Json::Null) { Ok(()) } else { Err(self.is_not("a word")) }
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Outcome<S::Value> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Outcome<V::Value> {
        self.deserialize_tuple(length, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(
        self,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Outcome<V::Value> {
        self.deserialize_struct("", fields, visitor)
    }
}
