// node tuio_client.mjs MODULE: prints its UDP port, and then a line of JSON for each thing that
// npm's tuio-client says was added, updated or removed. That package leaves OSC to its user.
import { createSocket } from "node:dgram";
import { pathToFileURL } from "node:url";

const { Tuio11Client, TuioReceiver } = await import(pathToFileURL(process.argv[2]));

function* messagesOf(data) {
  if (data.toString("latin1", 0, 7) === "#bundle") {
    for (let at = 16; at < data.length; at += 4 + data.readInt32BE(at)) {
      yield* messagesOf(data.subarray(at + 4, at + 4 + data.readInt32BE(at)));
    }
    return;
  }
  let at = 0;
  const readers = {
    i: () => data.readInt32BE((at += 4) - 4),
    f: () => data.readFloatBE((at += 4) - 4),
    s: () => {
      const end = data.indexOf(0, at);
      const text = data.toString("utf8", at, end);
      at = (end + 4) & ~3;
      return text;
    },
  };
  const address = readers.s();
  yield { address, args: [...readers.s().slice(1)].map((type) => readers[type]()) };
}

class UdpReceiver extends TuioReceiver {
  connect() {
    const socket = createSocket("udp4");
    socket.on("message", (data) => [...messagesOf(data)].forEach((each) => this.onOscMessage(each)));
    socket.bind(0, "127.0.0.1", () => console.log(JSON.stringify({ port: socket.address().port })));
  }
}

const listener = { refresh() {} };
for (const change of ["add", "update", "remove"]) {
  for (const kind of ["Blob", "Object", "Cursor"]) {
    listener[`${change}Tuio${kind}`] = (thing) => {
      const { sessionId, symbolId, position, angle, size, area, velocity, rotationSpeed } = thing;
      const facts = { sessionId, symbolId, position, angle, size, area, velocity, rotationSpeed };
      console.log(JSON.stringify({ change, kind, ...facts }));
    };
  }
}
const client = new Tuio11Client(new UdpReceiver());
client.addTuioListener(listener);
client.connect();
