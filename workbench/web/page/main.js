import { Campaign } from "./campaign.js";
import { Player } from "./player.js";
import { Task } from "./task.js";

/** @param {string} name */
const playerOf = (name) =>
  class extends Player {
    /** @override */
    get game() {
      return name;
    }
  };

const elements = {
  "ludolog-player": Player,
  "ludolog-mahjong": playerOf("mahjong"),
  "ludolog-onetouch": playerOf("onetouch"),
  "ludolog-campaign": Campaign,
  "ludolog-task": Task,
};

for (const [tag, element] of Object.entries(elements))
  if (!customElements.get(tag)) customElements.define(tag, element);
