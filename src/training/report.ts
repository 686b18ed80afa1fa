import { counted } from "../rendering/labels.js";
import type { TrainedModel } from "./train-model.js";

/** What training gave, for a person to read. */
export function describeModel({ bytes, about }: TrainedModel): string {
  const { documents, relationSet, labels, scores } = about;
  const relations = new Set(labels.map(({ relation }) => relation)).size;
  const size = `${(bytes.length / 1e6).toFixed(1)} MB`;
  const made = `Trained on ${counted(documents, "document")}: ${counted(relations, "relation")} (${relationSet ?? "in no known set"}), ${size}.\n`;
  if (!scores)
    return `${made}Too few documents to hold any out: no scores, and no calibration. Give some with --dev.\n`;
  const { seg, span, nuc, rel, full } = scores;
  const figures = Object.entries({ Seg: seg, Span: span, Nuc: nuc, Rel: rel, Full: full });
  return (
    `${made}Original Parseval on ${scores.documents} development documents: ` +
    `${figures.map(([name, f]) => `${name} ${f.toFixed(1)}`).join(", ")}.\n` +
    `Expected calibration error: ${scores.calibrationError.toFixed(3)}.\n`
  );
}
