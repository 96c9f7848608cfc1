//! A message in JSON is a string, a number, or an object with its id under `$` and its arguments
//! under their names.

use alloc::{borrow::Cow, string::String, vec::Vec};
use core::fmt;

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{Error, MapAccess, Visitor},
    ser::SerializeMap,
};

use crate::Message;

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Text(text) => serializer.serialize_str(text),
            Self::Number(number) => serializer.serialize_i64(*number),
            Self::Named { id, arguments } => {
                let mut object = serializer.serialize_map(None)?;
                object.serialize_entry("$", id)?;
                arguments
                    .iter()
                    .try_for_each(|(name, value)| object.serialize_entry(name, value))?;
                object.end()
            }
        }
    }
}

impl<'de> Deserialize<'de> for Message {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Reader)
    }
}

struct Reader;

impl<'de> Visitor<'de> for Reader {
    type Value = Message;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a message")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Message, E> {
        Ok(text.into())
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Message, E> {
        Ok(Message::Number(number))
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Message, E> {
        number.try_into().map(Message::Number).map_err(E::custom)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Message, A::Error> {
        let (mut id, mut arguments) = (None, Vec::new());
        while let Some(name) = object.next_key::<String>()? {
            match name.as_str() {
                "$" => id = Some(Cow::Owned(object.next_value()?)),
                _ => arguments.push((name.into(), object.next_value()?)),
            }
        }
        Ok(Message::Named { id: id.ok_or(Error::missing_field("$"))?, arguments })
    }
}
