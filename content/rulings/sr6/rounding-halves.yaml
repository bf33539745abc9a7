question: How does half of an odd Force or Magic round?
reading: Up, unless the rule says down.
why: Our sources give no rounding for Fear, Shadow Cloak or Silence. Monitors and Energy Aura round up.
other: Round down.
