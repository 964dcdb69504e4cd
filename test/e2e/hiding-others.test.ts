import { hiding } from "../support/hiding.js";

hiding((check) => check !== "lint");
