// The shapes that the engine and the page share. src/studio has the other side of each.

/**
 * @typedef {{ name: string, bytes: string }} HeldFile A file, with its bytes in base64.
 * @typedef {{ name: string, files: HeldFile[] }} Pack
 * @typedef {{ text: string, place: { file: string, line: number, column: number } | null }} Fault
 * @typedef {[flag: string, value: string]} Option
 * @typedef {{ kind: string, options: Option[] }} Order A recipe. Its options are the command line's flags.
 * @typedef {{ order: Order, count: number | null }} Batch With no count, it is every one that there is.
 * @typedef {Record<string, string | number | boolean>} Settings The output's flags.
 * @typedef {{ kind: string, name: string } & Record<string, any>} Item
 * @typedef {{ id: string, label: string, pointer: string, rerolls: string[] }} Part
 * @typedef {{ command: string, order: Order | null, isEdited: boolean, stories: string[], parts: Part[], leaves: (string | null)[] }} About
 * @typedef {{ item: Item, about: About }} Entry
 * @typedef {{ batch: Batch | null, entries: Entry[], settings: Settings }} Work It has no batch if no link could make it.
 * @typedef {{ packs: Pack[], characters: HeldFile[], tables: HeldFile[] }} Belongings
 * @typedef {{ flag: string, takes: "nothing" | "text" | "several" | "number" | "one", range: number[] | null, choices: string[], usual: string }} Offer
 * @typedef {{ kind: string, isMade: boolean, options: Offer[], layouts: string[], hasAll: boolean }} Kind
 * @typedef {{ kinds: Kind[], formats: string[], tags: { id: string, about: string }[], tables: string[], packs: string[] }} Catalog
 * @typedef {{ id: string, title: string, theme: string, tone: string, plot: string, tags: string[], gentle: boolean, pitch: string }} Story
 * @typedef {{ ink: string, matrix: [number, number, number, number, number, number], letters: number[] }} Run
 * @typedef {{ svg: string, letters: { shapes: string[], runs: Run[] }, size: number[], regions: { part: string, area: number[] }[] }} Page
 * @typedef {{ signal?: AbortSignal, progress?: (done: number, count: number) => void, isAhead?: boolean }} Watch
 * @typedef {(question: string, watch: Watch) => Promise<string>} Engine
 */

export {};
