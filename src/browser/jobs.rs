//! Long work in a Web Worker, which runs the same wasm as the page. Each job has its own worker.

use js_sys::Array;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker, WorkerOptions, WorkerType};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = dungeonScripts, js_name = address)]
    fn script_address(name: &str) -> String;

    /// What `public/worker.js` has been asked to do.
    type Order;
    #[wasm_bindgen(thread_local_v2, js_name = dungeonJob)]
    static ORDER: Order;
    #[wasm_bindgen(method, getter)]
    fn name(this: &Order) -> String;
    #[wasm_bindgen(method, getter)]
    fn input(this: &Order) -> String;
    #[wasm_bindgen(method)]
    fn report(this: &Order, text: &str);
}

/// Work that needs no page, and no words. `main` lists every kind.
pub trait Job: Serialize + DeserializeOwned {
    const NAME: &'static str;
    /// Its progress, and its result so far.
    type Report: Serialize + DeserializeOwned;

    /// Does all of the work, reporting as it goes. `None` is a failure.
    fn run(self, report: &mut dyn FnMut(Self::Report)) -> Option<()>;
}

/// What the page hears of a job.
pub enum News<Report> {
    Report(Report),
    Done,
    /// The worker could not start, or could not finish.
    Failed,
}

/// A job in progress. Dropping it cancels the job, and nothing more is heard of it.
pub struct Running {
    worker: Worker,
    _listener: Closure<dyn Fn(Event)>,
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}

/// Starts a job, unless the browser refuses a worker.
pub fn start<J: Job>(job: &J, hear: impl Fn(News<J::Report>) + 'static) -> Option<Running> {
    let listener = Closure::new(move |event: Event| {
        if event.type_() == "error" {
            super::site::look_for_release();
        }
        let data = event.dyn_ref().map(MessageEvent::data).unwrap_or_default();
        hear(match data.as_string() {
            Some(text) => serde_json::from_str(&text).map_or(News::Failed, News::Report),
            None if data.is_truthy() => News::Done,
            None => News::Failed,
        });
    });
    spawn(J::NAME, &serde_json::to_string(job).ok()?, listener)
}

fn spawn(name: &str, input: &str, listener: Closure<dyn Fn(Event)>) -> Option<Running> {
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    let worker = Worker::new_with_options(&script_address("worker"), &options).ok()?;
    worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
    worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
    let running = Running { worker, _listener: listener };
    let order = Array::of3(&wasm_bindgen::module(), &name.into(), &input.into());
    running.worker.post_message(&order).ok()?;
    Some(running)
}

/// Whether this copy of the wasm is a worker's, rather than the page's.
pub fn is_worker() -> bool {
    web_sys::window().is_none()
}

/// In a worker: does its job, if that is of this kind.
pub fn serve<J: Job>() {
    ORDER.with(|order| {
        if order.name() == J::NAME {
            let job: Option<J> = serde_json::from_str(&order.input()).ok();
            let mut report =
                |report| order.report(&serde_json::to_string(&report).unwrap_or_default());
            if job.and_then(|job| job.run(&mut report)).is_none() {
                wasm_bindgen::throw_str("the job failed");
            }
        }
    });
}
