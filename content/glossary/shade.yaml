title: Shade
summary: "Black, grey or white: dice succeed on $bw.lowestBlack+, $bw.lowestGrey+ or $bw.lowestWhite+."
systems: [bw]
rule: /bw/dice-tests/#shades
