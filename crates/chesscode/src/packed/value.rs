//! What a row has in one column.

use std::fmt;

use serde_json::Value as Json;

use crate::coding::hex;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) enum Value {
    #[default]
    Null,
    Integer(i64),
    Float(f64),
    Text(String),
    Bytes(Vec<u8>),
    List(Vec<Value>),
}

impl Value {
    pub fn to_json(&self) -> Json {
        match self {
            Value::Null => Json::Null,
            Value::Integer(number) => (*number).into(),
            Value::Float(number) => (*number).into(),
            Value::List(items) => items.iter().map(Value::to_json).collect(),
            text => text.to_string().into(),
        }
    }

    pub fn from_json(json: Json) -> Value {
        match json {
            Json::Null => Value::Null,
            Json::Number(number) if let Some(whole) = number.as_i64() => Value::Integer(whole),
            Json::Number(number) => number.as_f64().map_or(Value::Null, Value::Float),
            Json::String(text) => Value::Text(text),
            Json::Array(items) => Value::List(items.into_iter().map(Value::from_json).collect()),
            other => Value::Text(other.to_string()),
        }
    }

    /// As a tag's value. Pandas makes floats of whole numbers if any is missing.
    pub fn to_tag(&self) -> String {
        match self {
            Value::Float(number) if number.fract() == 0.0 => format!("{number}"),
            value => value.to_string(),
        }
    }

    /// As text that loses nothing.
    pub fn into_cell(self) -> String {
        if let Value::List(_) = self { self.to_json().to_string() } else { self.into_text() }
    }

    pub fn into_text(self) -> String {
        if let Value::Text(text) = self { text } else { self.to_string() }
    }
}

/// As a cell of a CSV would have it.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Value::Null => Ok(()),
            Value::Integer(number) => write!(f, "{number}"),
            Value::Float(number) => write!(f, "{number:?}"),
            Value::Text(text) => f.write_str(text),
            Value::Bytes(bytes) => f.write_str(&hex::write(bytes)),
            Value::List(items) => {
                f.write_str(&items.iter().map(Value::to_string).collect::<Vec<_>>().join(" "))
            }
        }
    }
}
