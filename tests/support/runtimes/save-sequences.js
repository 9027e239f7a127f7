// Plays seeded sequences of moves, uploads, swaps and tabs on the page's SaveStore, with storage that
// fills up. Each move sets a new bit in the saves. Returns the steps that first lose one, or null.

window.findLostSaves = async (seeds, steps) => {
  const { SaveStore } = await import(new URL("saves/store.js", location.href));
  const bitsOf = (bytes) => [...bytes.subarray(0, steps).keys()].filter((at) => bytes[at] !== 0xff);
  const { setItem } = Storage.prototype;
  let room;
  Storage.prototype.setItem = function (key, text) {
    if (room === "none" || (room === "full" && this.getItem(key) === null)) throw new Error("Full");
    setItem.call(this, key, text);
  };

  for (let seed = 1; seed <= seeds; seed++) {
    let state = seed * 7919;
    const pick = (choices) => {
      state = (state * 48271) % 2147483647;
      return choices[state % choices.length];
    };
    localStorage.clear();
    room = "free";
    const tabs = [new SaveStore(), new SaveStore(), new SaveStore()];
    const files = [new Uint8Array(4096).fill(0xff)];
    const played = new Set();
    const story = [];

    for (let step = 0; step < steps; step++) {
      const index = pick([0, 0, 1, 2]);
      const tab = tabs[index];
      const giveUp = () => {
        for (const bit of bitsOf(tab.bytes)) played.delete(bit);
      };
      window.confirm = () => {
        const agreed = pick([true, false]);
        if (agreed) giveUp();
        return agreed;
      };
      const actions = {
        // A tab may not have heard yet that another has saved.
        play() {
          played.add(step);
          tab.write(tab.bytes.with(step, 0));
        },
        playHere: () => tab.read(),
        download: () => files.push(tab.latest),
        upload: () => tab.read() && tab.replace(pick(files)),
        swap() {
          const earlier = pick(tab.earlier);
          if (earlier && tab.read()) tab.replace(earlier.bytes, earlier.name);
        },
        // The browser asks before it closes a tab that has something unsaved.
        reload() {
          if (tab.unsaved) giveUp();
          tabs[index] = new SaveStore();
          tabs[index].read();
        },
        changeRoom() {
          room = pick(["free", "free", "full", "none"]);
        },
      };
      const action = pick(["play", "play", ...Object.keys(actions)]);
      actions[action]();
      story.push(`${action} ${index} ${room}`);

      const stored = new SaveStore();
      const kept = [stored.latest, ...stored.earlier.map(({ bytes }) => bytes)];
      kept.push(...tabs.filter(({ unsaved }) => unsaved).map(({ bytes }) => bytes));
      const bits = new Set(kept.flatMap(bitsOf));
      if ([...played].some((bit) => !bits.has(bit))) return { seed, story };
    }
  }
  return null;
};
