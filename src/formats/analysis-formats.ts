/** The formats that RST trees are read from. Apart from the readers, so that naming them loads none. */
export const ANALYSIS_FORMATS = ["dis", "rs4", "rs3", "rsd", "json"] as const;
export type AnalysisFormat = (typeof ANALYSIS_FORMATS)[number];
