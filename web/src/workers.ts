import { t } from "./preferences";

/** The one reply of a worker that reads files. Throws a sentence if the worker cannot be loaded. */
export async function askWorker<Reply>(worker: Worker, request: unknown): Promise<Reply> {
  worker.postMessage(request);
  const reply = await new Promise<Reply | "cannot start">((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve("cannot start");
  });
  worker.terminate();
  if (reply !== "cannot start") return reply;
  throw t(
    "파일을 읽는 기능을 불러오지 못했습니다. 연결을 확인하고 다시 시도해 주세요.",
    "The part that reads files could not be loaded. Check the connection, and try again.",
  );
}
