//! The worker client, against real workers that run a few lines of script instead of the engine.

use futures::StreamExt;
use futures::channel::mpsc::{self, UnboundedReceiver};
use merels_app::platform::worker::{self, Desk, Job, Task};
use wasm_bindgen_test::wasm_bindgen_test;
use yew::Callback;

const ECHO: u8 = 0;
const HANG: u8 = 1;
const DIE_IN_THE_FIRST_TWO_WORKERS: u8 = 2;

/// Each worker reports `[0]` as progress, and answers `[its number]`, counting from this call.
fn provide_workers() {
    js_sys::eval(
        r#"{
            let started = 0;
            const script = (number) => `onmessage = ({ data: [, [order]] }) => {
                postMessage(["progress", new Uint8Array([0])]);
                if (order === 1) for (;;) postMessage(["progress", new Uint8Array([0])]), Array(1e6).fill(0);
                if (order === 2 && ${number} <= 2) throw new Error("as ordered");
                postMessage(["answer", new Uint8Array([${number}])]);
            }`;
            const startWorker = async () => new Worker(URL.createObjectURL(new Blob([script(++started)])));
            globalThis.merels = { startWorker };
        }"#,
    )
    .unwrap();
}

/// Everything that is heard of a job; the stream ends when nothing more can be.
fn ask(order: u8) -> (Task, UnboundedReceiver<u8>) {
    let (sender, heard) = mpsc::unbounded();
    let hear = Callback::from(move |bytes: Vec<u8>| sender.unbounded_send(bytes[0]).unwrap());
    let job = Job {
        desk: Desk::Game,
        request: vec![order],
        knowledge: None,
    };
    (worker::start(job, hear.clone(), hear), heard)
}

async fn everything_from(order: u8) -> Vec<u8> {
    let (_task, heard) = ask(order);
    heard.collect().await
}

/// One test, because the idle worker is shared.
#[wasm_bindgen_test]
async fn workers_are_replaced_reused_and_cancelled_and_each_job_gets_at_most_one_answer() {
    provide_workers();
    assert_eq!(
        everything_from(DIE_IN_THE_FIRST_TWO_WORKERS).await,
        [0, 0, 0, 3]
    );
    assert_eq!(everything_from(ECHO).await, [0, 3]);

    let (hanging, mut heard) = ask(HANG);
    assert_eq!(heard.next().await, Some(0));
    assert_eq!(
        everything_from(ECHO).await,
        [0, 4],
        "a busy worker holds nobody up"
    );
    while heard.try_recv().is_ok() {}
    drop(hanging);
    assert_eq!(heard.next().await, None);
}
