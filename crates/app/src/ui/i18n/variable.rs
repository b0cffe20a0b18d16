//! What a message can show or select by.

use merels_engine::{Side, Variant};
use merels_i18n::MessageValue;
use yew::AttrValue;

/// Something that a message can show or select by.
pub trait Variable {
    /// The value that the message sees.
    fn value(&self) -> MessageValue;
}

impl<T: Variable + ?Sized> Variable for &T {
    fn value(&self) -> MessageValue {
        T::value(self)
    }
}

impl Variable for Side {
    fn value(&self) -> MessageValue {
        let colours = if super::BLUE_AND_RED.get() {
            ["blue", "red"]
        } else {
            ["white", "black"]
        };
        MessageValue::Text(colours[usize::from(*self == Side::Black)].to_owned())
    }
}

impl Variable for Variant {
    fn value(&self) -> MessageValue {
        MessageValue::Text(self.id().to_owned())
    }
}

macro_rules! variables {
    ($($kind:ty),* => |$it:ident| $value:expr) => {
        $(impl Variable for $kind {
            fn value(&self) -> MessageValue {
                let $it = self;
                $value
            }
        })*
    };
}
variables!(str, String, AttrValue, bool, char => |it| MessageValue::Text(it.to_string()));
variables!(u8, u16, u32, u64, usize, i32 => |it| MessageValue::Number(*it as f64));
variables!(f64 => |it| MessageValue::Number(*it));
