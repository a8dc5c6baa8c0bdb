# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Daemon Prince of Slaanesh:
    faction: Emperor’s Children
    points: 165
    keywords: [chaos, character, daemon, daemon prince, daemon prince of slaanesh, emperor's children, monster, slaanesh]
    toughness: 10
    save: 2+
    wounds: 10
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Infernal cannon, Hellforged weapons]
    rules:
      Deadly Demise D3: [deadly demise D3]
      Excessive Vigour:
        unit: ['+1 ap: melee and own unit slaanesh and charged']
        friendly: ['+1 ap: melee and own unit slaanesh and charged']
      Ecstatic Death: [fight on death 2+]
      Lord of Excess: ['lone operative: if friendly infantry is near']
weapons:
  Hellforged weapons:
    modes:
      strike: {range: melee, A: 6, WS: 2+, S: 8, AP: -2, D: 3}
      sweep: {range: melee, A: 14, WS: 2+, S: 6, AP: 0, D: 1}
  Infernal cannon: {range: 24, A: 3, BS: 2+, S: 5, AP: -1, D: 2}
pack:
  faction_keywords: [Emperor’s Children]
  surcharges: {from_copy: 2, later: 15}
  digests: {Lord of Excess: 566b36b289, Excessive Vigour: 18d8519ad7, Ecstatic Death: 7ee4a3131f, (models): a8ee012ed0, (options): 61c7f0ae0f}
