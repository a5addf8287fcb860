const byId = (id) => document.getElementById(id);
const own = (path) => `/v1/users/${encodeURIComponent(byId("user").value)}${path}`;
let messages = [], listings = 0;

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

async function send(method, url, body) {
  const headers = { "Content-Type": "application/json", Authorization: `Bearer ${byId("key").value}` };
  const response = await fetch(url, { method, headers, body: body && JSON.stringify(body) });
  if (response.status === 401) {
    byId("locked").hidden = false;
    throw new Error("Enter the server's key.");
  }
  if (!response.ok) throw new Error((await response.json()).error.message);
  return response;
}

// An event's handler: do the work, list the notes anew, and show what went wrong.
const action = (work) => async (event) => {
  event?.preventDefault();
  byId("problem").textContent = "";
  try {
    if (!byId("user").value.trim()) throw new Error("Enter a user.");
    await work();
    await showNotes();
  } catch (error) {
    byId("problem").textContent = error.message;
  }
};

async function showNotes() {
  const listing = ++listings;
  const { data } = await (await send("GET", own("/notes"))).json();
  if (listing !== listings) return;  // a later one is under way, perhaps for another user
  byId("notes").replaceChildren(...(data.length ? data.map(noteRow) : [make("li", {}, "Nothing yet.")]));
}

function noteRow(note) {
  const url = own(`/notes/${note.id}`);
  const marks = [note.topic, note.about !== "user" && `about ${note.about}`,
    note.constraint && "hard constraint", note.expires && `until ${note.expires.slice(0, 10)}`];
  const edit = () => {
    const input = make("input", { value: note.text, required: true, ariaLabel: "Wording" });
    const onsubmit = action(() => send("PATCH", url, { text: input.value }));
    const cancel = make("button", { type: "button", onclick: action(() => {}) }, "Cancel");
    row.replaceChildren(make("form", { onsubmit }, input, make("button", {}, "Save"), cancel));
    input.focus();
  };
  const row = make("li", {}, make("div", { className: "row" },
    make("span", {}, note.text, make("small", {}, marks.filter(Boolean).join(" · "))),
    make("button", { onclick: edit }, "Edit"),
    make("button", { onclick: action(() => erase(url)) }, "Erase")));
  return row;
}

function reasons({ used, ignored, sentences, changes, omitted, asked, error }) {
  const line = (verb) => (one) => make("li", {}, make("b", {}, verb), one.text, make("small", {}, one.why));
  const summary = `${used.length} used, ${ignored.length} left out${asked ? ", so it asks" : ""}`;
  const said = sentences.map(({ text, time }) => line("You said: ")({ text, why: time.slice(0, 10) }));
  const lines = make("ul", {}, ...used.map(line("Used: ")), ...said, ...ignored.map(line("Left out: ")));
  const failure = error ? [make("p", { className: "problem" }, `The memory failed: ${error}`)] : [];
  const over = omitted ? [make("p", { className: "problem" }, `${omitted} constraints did not fit.`)] : [];
  const texts = (notes) => notes.map((one) => one.text).join("; ");
  const told = changes.flatMap(({ action, note, replaced }) => [
    ...(note && action !== "merged" ? [`Noted: ${note.text}`] : []),
    ...(action === "superseded" ? [`Replaced: ${texts(replaced)}`] : []),
    ...(action === "forgotten" ? [`Forgot: ${texts(replaced) || "nothing, as no note says that"}`] : []),
  ]).map((text) => make("small", {}, text));
  return [make("details", {}, make("summary", {}, `Notes: ${summary}`), lines), ...told, ...over, ...failure];
}

async function* chunksOf(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = "", piece; !(piece = await reader.read()).done; ) {
    const lines = (rest + piece.value).split("\n");
    rest = lines.pop();
    for (const line of lines) if (line.startsWith("data: {")) yield JSON.parse(line.slice(6));
  }
}

async function chat() {
  const content = byId("message").value, transcript = messages, text = make("p", {}, "…");
  const said = make("li", { className: "user" }, make("p", {}, content)), reply = make("li", {}, text);
  const message = { role: "user", content };
  const body = { user: byId("user").value, stream: true, messages: [...transcript, message] };
  let written = "";
  byId("chat").append(said, reply);
  byId("say").reset();
  byId("send").disabled = true;
  try {
    for await (const chunk of chunksOf(await send("POST", "/v1/chat/completions", body))) {
      if (chunk.error) throw new Error(chunk.error.message);
      text.textContent = (written += chunk.choices?.[0]?.delta?.content ?? "") || "…";
      if (chunk.personarl) reply.append(...reasons(chunk.personarl));
    }
    transcript.push(message, { role: "assistant", content: written });
  } catch (error) {
    said.remove();
    reply.remove();
    byId("message").value ||= content;  // so that it can be sent again
    throw error;
  } finally {
    byId("send").disabled = false;
    byId("say").scrollIntoView({ block: "nearest" });
  }
}

function newChat() {
  messages = [];
  byId("chat").replaceChildren();
}

async function erase(url) {
  await send("DELETE", url);
  newChat();  // or the model would still read the erased words in the transcript
}

byId("say").onsubmit = action(chat);
byId("restart").onclick = newChat;
byId("key").onchange = action(() => {});
byId("user").onchange = (event) => {
  newChat();
  listings++;
  byId("notes").replaceChildren();
  action(() => {})(event);
};
byId("add").onsubmit = action(async () => {
  await send("POST", own("/notes"), { text: byId("note").value });
  byId("add").reset();
});
byId("forget").onclick = action(async () => {
  if (confirm(`Erase everything on ${byId("user").value}?`)) await erase(own("/notes"));
});
action(() => {})();
