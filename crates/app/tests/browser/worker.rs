//! Asking workers, against real ones that run a few lines of script instead of the engine.

use futures::StreamExt;
use futures::channel::mpsc::{self, UnboundedReceiver};
use merels_app::state::jobs::{self, RunningJob};
use merels_worker::{Job, JobKind, Workplace};
use serde::{Deserialize, Serialize};
use wasm_bindgen_test::wasm_bindgen_test;
use yew::Callback;

#[derive(Serialize, Deserialize)]
enum Order {
    Echo,
    Hang,
    DieInTheFirstTwoWorkers,
}

impl Job for Order {
    const KIND: JobKind = JobKind::Play;
    type Tool = ();
    type Answer = u32;

    fn run(self, (): &mut (), _: Workplace) -> u32 {
        unreachable!("the script does the job")
    }
}

/// Each worker first answers another request's id. Then it reports 0 as progress, and answers with
/// its number, counting from this call.
fn provide_workers() {
    js_sys::eval(
        r#"{
            let started = 0;
            const script = (number) => `onmessage = ({ data: [, [id, , , order]] }) => {
                const progress = () => postMessage(new Uint8Array([0, id, 0]));
                postMessage(new Uint8Array([1, id + 1, 1, 99]));
                progress();
                if (order === 1) for (;;) progress(), Array(1e6).fill(0);
                if (order === 2 && ${number} <= 2) throw new Error("as ordered");
                postMessage(new Uint8Array([1, id, 1, ${number}]));
            }`;
            const startWorker = async () => new Worker(URL.createObjectURL(new Blob([script(++started)])));
            globalThis.merels = { startWorker };
        }"#,
    )
    .unwrap();
}

/// Everything that is heard of a job; the stream ends when nothing more can be.
fn ask(order: Order) -> (RunningJob, UnboundedReceiver<u32>) {
    let (sender, heard) = mpsc::unbounded();
    let hear = move |number| sender.unbounded_send(number).unwrap();
    (
        jobs::start(&order, Callback::from(hear.clone()), hear),
        heard,
    )
}

async fn everything_from(order: Order) -> Vec<u32> {
    let (_job, heard) = ask(order);
    heard.collect().await
}

/// One test, because the idle worker is shared.
#[wasm_bindgen_test]
async fn workers_are_replaced_reused_and_cancelled_and_each_job_gets_at_most_one_answer() {
    provide_workers();
    assert_eq!(
        everything_from(Order::DieInTheFirstTwoWorkers).await,
        [0, 0, 0, 3]
    );
    assert_eq!(everything_from(Order::Echo).await, [0, 3]);

    let (hanging, mut heard) = ask(Order::Hang);
    assert_eq!(heard.next().await, Some(0));
    assert_eq!(
        everything_from(Order::Echo).await,
        [0, 4],
        "a busy worker holds nobody up"
    );
    while heard.try_recv().is_ok() {}
    drop(hanging);
    assert_eq!(heard.next().await, None);
}
