//! The native part of the Python package. python/chesscode/__init__.py says what each function does.

mod lists;

use chesscode::{
    Models,
    calls::{Call, CallError},
    notation::Note,
};
use pyo3::{exceptions::PyValueError, prelude::*};

/// What the caller is to be warned of.
type Warnings = Vec<String>;

/// The options of a call, as `_inputs.Options` has them.
#[derive(FromPyObject)]
struct Options {
    scheme: Option<String>,
    passphrase: Option<String>,
    source: Option<String>,
    at: Option<String>,
    letters: Option<String>,
}

impl Options {
    fn call(&self) -> Call<'_> {
        Call {
            scheme: self.scheme.as_deref(),
            passphrase: self.passphrase.as_deref(),
            from: self.source.as_deref().filter(|&id| id != "auto"),
            at: self.at.as_deref(),
            letters: self.letters.as_deref(),
            ..Call::new(|_| Models::embedded())
        }
    }

    /// Does a job without the interpreter's lock.
    fn run<T: Send>(
        &self,
        py: Python<'_>,
        job: impl FnOnce(&mut Call) -> Result<T, CallError> + Send,
    ) -> PyResult<(T, Warnings)> {
        let mut call = self.call();
        let outcome = py.detach(|| job(&mut call));
        let warnings: Warnings = doubts(&mut call).collect();
        match outcome {
            Ok(result) => Ok((result, warnings)),
            // An offer of a repair is what explains such an error.
            Err(error) => {
                Err(PyValueError::new_err([vec![error.to_string()], warnings].concat().join("\n")))
            }
        }
    }
}

/// Takes a call's notes, and gives those that are no harmless repair.
fn doubts<'a>(call: &'a mut Call) -> impl Iterator<Item = String> + 'a {
    let is_doubt =
        |note: &Note| !matches!(note, Note::Repair(_) | Note::Remark(_) | Note::Advice(_));
    call.notes.drain(..).filter(move |(_, note)| is_doubt(note)).map(|(line, note)| match line {
        Some(line @ 2..) => format!("line {line}: {note}"),
        _ => note.to_string(),
    })
}

fn invalid(error: CallError) -> PyErr {
    PyValueError::new_err(error.to_string())
}

#[pymodule(name = "_native")]
mod native {
    use chesscode::{
        calls::notation,
        message::{Message, Scheme},
        notation::AnyNotation,
    };
    use pyo3::prelude::*;

    #[pymodule_export]
    use super::lists::{from_bytes, to_bytes};
    use super::{Options, Warnings};

    /// A message's text, its scheme and its file.
    type Found = (String, &'static str, Option<Vec<u8>>);

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pyfunction]
    fn notations() -> Vec<&'static str> {
        AnyNotation::all().map(AnyNotation::id).collect()
    }

    #[pyfunction]
    fn schemes() -> Vec<&'static str> {
        Scheme::all().map(Scheme::id).collect()
    }

    #[pyfunction]
    fn encode(
        py: Python<'_>,
        text: &str,
        boards: Option<usize>,
        variant: usize,
        options: Options,
    ) -> PyResult<(Vec<String>, Warnings)> {
        options.run(py, |call| call.encode(text, boards, variant))
    }

    #[pyfunction]
    fn decode(
        py: Python<'_>,
        items: Vec<String>,
        options: Options,
    ) -> PyResult<(Vec<Found>, Warnings)> {
        let items: Vec<_> = items.iter().map(String::as_str).collect();
        let found = |message: Message| (message.text, message.scheme.id(), message.file);
        options.run(py, |call| Ok(call.decode(&items)?.into_iter().map(found).collect()))
    }

    #[pyfunction]
    fn convert(
        py: Python<'_>,
        text: &str,
        to: &str,
        options: Options,
    ) -> PyResult<(String, Warnings)> {
        options.run(py, |call| call.convert(text, notation(to)?))
    }

    #[pyfunction]
    fn draw(
        py: Python<'_>,
        text: &str,
        style: Option<&str>,
        options: Options,
    ) -> PyResult<((String, String), Warnings)> {
        options.run(py, |call| call.draw(text, style))
    }
}
