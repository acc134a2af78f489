//! The crate's errors and notes print in English.

use std::fmt::{Display, Formatter, Result};

use super::Lang;
use super::phrases::ErrorMessage;
use crate::notation::{Fault, Note};
use crate::solver::IllegalMove;
use crate::tree::UnknownNode;

impl Display for UnknownNode {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str(&Lang::En.error(ErrorMessage::UnknownNode(self.0)))
    }
}

impl Display for IllegalMove {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str(&Lang::En.error(ErrorMessage::Illegal(*self)))
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str(&Lang::En.fault(self))
    }
}

impl Display for Note {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str(&Lang::En.note(*self))
    }
}
