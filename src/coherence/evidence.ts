import mean from "lodash/mean.js";
import memoize from "lodash/memoize.js";
import once from "lodash/once.js";
import type { Analysis } from "../document/analysis.js";
import type { Document } from "../document/document.js";
import { combinations } from "../document/rst-tree.js";
import type { Network } from "../learning/network.js";
import { entityGrid } from "./entity-grid.js";
import { addTo } from "./feature-values.js";
import type { FeatureValues } from "./feature-values.js";
import { chanceFit, sentenceFits } from "./flow.js";
import { loadCoherenceGrammar } from "./grammar.js";
import { buildMatrix } from "./matrix.js";
import { parsedText } from "./parsed-text.js";
import { relationsThroughout } from "./pdtb-relations.js";
import type { PdtbRelation } from "./pdtb-relations.js";
import { staleness } from "./repetition.js";
import { pdtbRoles, rstRoles } from "./roles.js";
import type { RoleSet, RoleSpan } from "./roles.js";
import { phrasingFeatures, styleFeatures } from "./style-features.js";
import { documentTerms } from "./terms.js";
import { DEFAULT_MAX_LENGTH, transitionFeatures } from "./transitions.js";
import type { TransitionOptions } from "./transitions.js";
import { wordingFeatures } from "./wording-features.js";

/** The rows of Table 4 in Lin et al. (2011), and the plain relation n-grams of their section 3. */
export const ROLE_MODELS = ["Type+Arg+Sal", "Arg+Sal", "Type+Sal", "Type+Arg", "n-grams"] as const;
type RoleModel = (typeof ROLE_MODELS)[number];

export type Group = "grid" | "flow" | "parser" | "wording" | "style" | "phrasing" | `${RoleSet}/${RoleModel}`;

function needsTree(group: Group): boolean {
  return group === "parser" || group.includes("/");
}

/** What turns a text into features. */
export interface Instruments extends TransitionOptions {
  readonly groups: readonly Group[];
  readonly flow: Network;
}

export type Parse = (document: Document) => Promise<Analysis>;

/** Parses the text only if one of the groups reads its tree. */
export async function examine(document: Document, instruments: Instruments, parse: Parse): Promise<Evidence> {
  const analysis = instruments.groups.some(needsTree) ? await parse(document) : undefined;
  return new Evidence(document, analysis, instruments);
}

/** Each group of a text's features. What several groups share is worked out once. */
export class Evidence {
  private readonly grammar = loadCoherenceGrammar();
  private readonly parsed = once(() => {
    const { document, analysis } = this;
    if (!analysis) throw new Error("a group that needs an RST tree was given none");
    return parsedText(document, analysis, this.grammar.relationSets);
  });
  readonly relations: () => readonly PdtbRelation[] = once(() => relationsThroughout(this.parsed(), this.grammar));
  readonly staleness: () => readonly number[] = once(() => staleness(this.document));
  readonly fits: () => readonly number[] = once(() => sentenceFits(this.options.flow, this.document, this.staleness()));
  private readonly terms = once(() => documentTerms(this.document, this.grammar.closedClass));
  private readonly roles: Record<RoleSet, () => readonly RoleSpan[]> = {
    pdtb: once(() => pdtbRoles(this.relations())),
    rst: once(() => rstRoles(this.parsed(), this.grammar.relationSets)),
  };

  constructor(
    readonly document: Document,
    private readonly analysis: Analysis | undefined,
    private readonly options: Instruments,
  ) {}

  readonly features: (group: Group) => FeatureValues = memoize((group: Group) => this.extract(group));

  private extract(group: Group): FeatureValues {
    const { document } = this;
    switch (group) {
      case "grid":
        return transitionFeatures(group, entityGrid(document), this.options);
      case "flow":
        return new Map([
          ["flow", mean(this.fits())],
          ["flow by chance", chanceFit(this.options.flow, document)],
        ]);
      case "parser":
        return this.parserFeatures();
      case "wording":
        return wordingFeatures(document);
      case "style":
        return styleFeatures(document, this.grammar);
      case "phrasing":
        return phrasingFeatures(document);
      default:
        return this.roleFeatures(group, ...(group.split("/") as [RoleSet, RoleModel]));
    }
  }

  private roleFeatures(group: Group, set: RoleSet, model: RoleModel): FeatureValues {
    if (model === "n-grams") return ngramFeatures(group, this.relationTypes(set), this.options);
    const kept = (role: string): string => {
      const dot = role.lastIndexOf(".");
      return model === "Arg+Sal" ? role.slice(dot + 1) : model === "Type+Sal" ? role.slice(0, dot) : role;
    };
    const spans = this.roles[set]().map(({ startToken, endToken, role }) => ({
      startToken,
      endToken,
      role: kept(role),
    }));
    const matrix = buildMatrix(this.document.sentences, this.terms(), spans);
    return transitionFeatures(group, matrix, model === "Type+Arg" ? { ...this.options, salience: 1 } : this.options);
  }

  /** In the order of the points where their arguments meet. */
  private relationTypes(set: RoleSet): string[] {
    if (set === "pdtb") return this.relations().map(({ type }) => type);
    const { tree, relationSet } = this.parsed();
    const sets = this.grammar.relationSets;
    const classes = relationSet === undefined ? tree : sets.mapTree(tree, relationSet, sets.coarse(relationSet));
    return combinations(classes)
      .sort((a, b) => a.splitEdu - b.splitEdu)
      .map(({ relation }) => relation);
  }

  /** Which relations the parser finds between sentences, and how sure it is of them. */
  private parserFeatures(): FeatureValues {
    const { tree, eduBounds, document } = this.parsed();
    const starts = new Set(document.sentences.map(({ startToken }) => startToken));
    const joins = combinations(tree).filter(({ splitEdu }) => starts.has(eduBounds[splitEdu]));
    const features = new Map<string, number>();
    for (const { nuclearity, confidence = 0 } of joins) {
      addTo(features, "parser confidence", confidence / joins.length);
      addTo(features, `parser ${nuclearity}`, 1 / joins.length);
    }
    return features;
  }
}

function ngramFeatures(
  label: string,
  types: readonly string[],
  { maxLength = DEFAULT_MAX_LENGTH }: TransitionOptions,
): FeatureValues {
  const features = new Map<string, number>();
  for (let start = 0; start < types.length; start++) {
    let name = label;
    for (let length = 1; length <= maxLength && start + length <= types.length; length++) {
      addTo(features, (name += ` ${types[start + length - 1]}`), 1 / (types.length - length + 1));
    }
  }
  return features;
}
