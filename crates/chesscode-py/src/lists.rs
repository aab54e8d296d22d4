//! Whole lists on all cores, without the interpreter's lock.

use chesscode::{
    calls::{Call, CallError, notation},
    notation::AnyNotation,
};
use pyo3::{
    exceptions::{PyOSError, PyTypeError, PyValueError},
    prelude::*,
    pybacked::{PyBackedBytes, PyBackedStr},
    types::PyList,
};
use rayon::{ThreadPool, ThreadPoolBuilder, prelude::*};

use crate::{Options, Warnings, doubts, invalid};

/// A list in which every item has the same flaw should not bury the program's own output.
const MOST_WARNINGS: usize = 20;

/// So many shares are done between two looks at Ctrl+C.
const SHARES_AT_ONCE: usize = 64;

/// Adds its place to an error about an item's type or spelling.
fn at_index(py: Python<'_>, index: usize, error: &PyErr) -> PyErr {
    let message = format!("index {index}: {}", error.value(py));
    match () {
        _ if error.is_instance_of::<PyTypeError>(py) => PyTypeError::new_err(message),
        _ if error.is_instance_of::<PyValueError>(py) => PyValueError::new_err(message),
        _ => error.clone_ref(py),
    }
}

/// What one thread has made of its share of the items.
struct Share<T> {
    results: Vec<Option<T>>,
    warnings: Warnings,
}

/// How a list is worked through.
struct Plan<'a> {
    options: &'a Options,
    /// How many items a thread takes at a time.
    share: usize,
    /// Each call has threads of its own, since those of a shared pool would be gone after a fork.
    pool: Option<ThreadPool>,
}

impl<'a> Plan<'a> {
    fn new(
        options: &'a Options,
        code: AnyNotation,
        length: usize,
        jobs: Option<usize>,
    ) -> PyResult<Plan<'a>> {
        let share = if matches!(code, AnyNotation::Game(_)) { 8 } else { 512 };
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        let threads = jobs.unwrap_or_else(cores).min(length.div_ceil(share));
        let pool = (threads > 1).then(|| ThreadPoolBuilder::new().num_threads(threads).build());
        Ok(Plan {
            options,
            share,
            pool: pool.transpose().map_err(|error| PyOSError::new_err(error.to_string()))?,
        })
    }

    /// Gives `None` for `None`. `accept` turns a Python object into what `work` takes.
    fn run<'py, I: Sync, T: Send + IntoPyObject<'py>>(
        &self,
        items: &Bound<'py, PyList>,
        accept: impl Fn(&Bound<'py, PyAny>) -> PyResult<I>,
        work: impl Fn(&mut Call, &I) -> Result<T, CallError> + Sync,
    ) -> PyResult<(Bound<'py, PyList>, Warnings)> {
        let py = items.py();
        let (results, mut warnings, mut items) = (PyList::empty(py), Warnings::new(), items.iter());
        let at_once = self.share
            * SHARES_AT_ONCE
            * self.pool.as_ref().map_or(1, ThreadPool::current_num_threads);
        while items.len() > 0 {
            let first = results.len();
            let accepted = (first..).zip(items.by_ref().take(at_once)).map(|(index, item)| {
                (!item.is_none())
                    .then(|| accept(&item).map_err(|error| at_index(py, index, &error)))
                    .transpose()
            });
            let accepted = accepted.collect::<PyResult<Vec<_>>>()?;
            let share = |(number, items): (usize, &[Option<I>])| {
                let (mut call, mut share) = (
                    self.options.call(),
                    Share { results: Vec::with_capacity(items.len()), warnings: Vec::new() },
                );
                for (index, item) in (first + number * self.share..).zip(items) {
                    let placed = |text: &str| {
                        format!("index {index}: {}", text.trim_start_matches("line 1: "))
                    };
                    let result = item.as_ref().map(|item| work(&mut call, item)).transpose();
                    share.results.push(result.map_err(|error| placed(&error.to_string()))?);
                    share.warnings.extend(doubts(&mut call).map(|doubt| placed(&doubt)));
                }
                Ok(share)
            };
            let shares: Vec<Result<Share<T>, String>> = py.detach(|| match &self.pool {
                Some(pool) => pool
                    .install(|| accepted.par_chunks(self.share).enumerate().map(share).collect()),
                None => accepted.chunks(self.share).enumerate().map(share).collect(),
            });
            for share in shares {
                let share = share.map_err(PyValueError::new_err)?;
                share.results.into_iter().try_for_each(|result| results.append(result))?;
                warnings.extend(share.warnings.into_iter().take(MOST_WARNINGS - warnings.len()));
            }
            py.check_signals()?;
        }
        Ok((results, warnings))
    }
}

/// `as_text` is called for an item that is no string.
#[pyfunction]
pub fn to_bytes<'py>(
    items: &Bound<'py, PyList>,
    to: &str,
    as_text: &Bound<'py, PyAny>,
    jobs: Option<usize>,
    options: Options,
) -> PyResult<(Bound<'py, PyList>, Warnings)> {
    let to = notation(to).map_err(invalid)?;
    let accept = |item: &Bound<'py, PyAny>| {
        item.extract::<PyBackedStr>().or_else(|_| as_text.call1((item,))?.extract())
    };
    Plan::new(&options, to, items.len(), jobs)?
        .run(items, accept, |call, text| call.to_bytes(text, to))
}

/// `as_bytes` is called for an item that is no `bytes`.
#[pyfunction]
pub fn from_bytes<'py>(
    items: &Bound<'py, PyList>,
    source: &str,
    to: Option<&str>,
    as_bytes: &Bound<'py, PyAny>,
    jobs: Option<usize>,
    options: Options,
) -> PyResult<(Bound<'py, PyList>, Warnings)> {
    let (source, to) =
        (notation(source).map_err(invalid)?, to.map(notation).transpose().map_err(invalid)?);
    let accept = |item: &Bound<'py, PyAny>| {
        item.extract::<PyBackedBytes>()
            .or_else(|_| as_bytes.call1((item,))?.extract().map_err(PyErr::from))
    };
    Plan::new(&options, source, items.len(), jobs)?
        .run(items, accept, |call, bytes| call.text_of(bytes, source, to))
}
