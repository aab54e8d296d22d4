// Games for the tests, written for them.

/** Node 3 is 2. Qh5, with a comment and a variation. It ends in mate. */
export const MATE = `[Event "Club night"]
[White "White <b>side</b>"]
[Black "Black side"]
[Result "1-0"]

1. e4 {[%clk 0:03:00]} e5 2. Qh5 $6 {Too early <script>x</script>} (2. Nf3 Nc6) 2... Nc6
3. Bc4 Nf6 4. Qxf7# 1-0
`;
export const MATED = "r1bqkb1r/pppp1Qpp/2n2n2/4p3/2B1P3/8/PPPP1PPP/RNB1K1NR";

export const textFile = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
