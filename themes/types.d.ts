// What the theme's scripts share. They are plain scripts, not modules, so that they run from disk.

type PickKind = "faction" | "slice" | "position";

/** A faction is an index into `DraftData.factions`. Slices and positions count from 1. */
interface Move {
  kind: PickKind | null;
  value: number | null;
  ban: number | null;
}

interface DraftName {
  name: string;
  /** Fits a home system. */
  short: string;
  yaml: string;
}

interface DraftData {
  name: string;
  draw: string;
  /** In pick order. */
  players: (DraftName & { colour: string })[];
  factions: DraftName[];
  groups: number[][];
  slices: number[][];
  /** An index into `players` for each turn. */
  turns: number[];
  /** What each turn may take. A turn that takes nothing is a ban alone. */
  takes: PickKind[][];
  /** How many turns at the start take nothing. */
  banTurns: number;
  /** Taking one of these comes with a ban. */
  bansWith: PickKind[];
  offers: Offers;
  recorded: Move[];
}

type Offers = Record<PickKind, number[]>;
type Legal = Offers & { player: number; bans: number[]; bansWith: PickKind[] };
type Hand = Partial<Record<PickKind, number>> & { player: DraftData["players"][number] };

interface Named {
  name: string;
  /** Its aliases, and its spellings in plain letters. */
  also: string[];
}

interface Competitor extends Named {
  games: number;
  short: string;
  slug: string;
  colour: string;
}

interface Titled extends Named {
  url: string;
  detail: string;
}

interface Names {
  /** By id, with null for those that have no page. */
  players: (Competitor | null)[];
  factions: (Competitor | null)[];
  /** The factions that have no page. */
  unplayed: Competitor[];
  /** `start` and `end` are indexes of games. */
  seasons: (Named & { slug: string; start: number; end: number })[];
  drafts: Titled[];
  pages: Titled[];
  sections: Titled[];
  cardsPerFile: number;
  linesPerFile: number;
}

interface PlotLine {
  /** Unlike that of any line that the plot names. */
  colour: string;
  points: [game: number, figure: number, title: string][];
}

type Pointer = { clientX: number; clientY: number };

type PackedSeat = [place: number, player: number, faction: number | null, points: number | null];
type PackedGame = [id: string, name: string, teams: 0 | 1, upset: 0 | 1, seats: PackedSeat[], also: string[]];

interface Game extends Named {
  id: string;
  index: number;
  mode: string;
  upset: boolean;
  seats: { place: number; player: Competitor; faction: Competitor | null; points: number | null }[];
}

interface Ti4 {
  root: string;
  create<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    properties?: Partial<HTMLElementTagNameMap[Tag]>,
    ...children: (Node | string)[]
  ): HTMLElementTagNameMap[Tag];
  find(selector: string, within?: ParentNode): HTMLElement;
  /** Keeps something for when the reader comes back to this page. A site's own site.js may lack it. */
  remember?(changes: object): void;

  plots: {
    /** The line nearest to the pointer, and how many pixels away it is. */
    lineAt(chart: HTMLElement, pointer: Pointer): { id?: string; distance: number };
    /** Shows the title of `dot`, or of none. */
    point(chart: HTMLElement, dot?: Element): void;
    pointNearest(chart: HTMLElement, dots: Element[], pointer: Pointer): void;
  };

  catalogue: {
    /** As names are compared: without case, accents, punctuation or "the". */
    words(text: string): string[];
    line(plot: string, id: number): Promise<PlotLine>;
    names(): Promise<Names>;
    /** Newest first. */
    games(): Promise<Game[]>;
    /** As the `game_card` component draws them. */
    cards(games: Game[]): Promise<Element[]>;
    playerLink(player: Competitor): HTMLElement;
    factionLink(faction: Competitor, label: string): HTMLElement;
    gameLink(game: Game): HTMLElement;
  };

  rules: {
    /** Null once the draft is over. */
    legal(data: DraftData, picks: Move[]): Legal | null;
    needsBan(legal: Legal, kind: PickKind | null): boolean;
    allows(data: DraftData, picks: Move[], pick: Move): boolean;
  };

  link: {
    write(data: DraftData, picks: Move[]): string;
    /** A link that cannot be used gives the recorded picks, and a notice that says why. */
    read(data: DraftData, fragment: string): { picks: Move[]; notice: string };
  };

  view: {
    positionName(position: number): string;
    summary(data: DraftData, picks: Move[]): string;
    yaml(data: DraftData, picks: Move[]): string;
    show(data: DraftData, picks: Move[]): void;
  };
}

declare var ti4: Ti4;
declare var ti4Names: Names;
declare var ti4Games: PackedGame[];
declare var ti4Cards: string[];
declare var ti4Lines: Record<string, PlotLine[]>;
