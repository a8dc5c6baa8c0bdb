# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Jackal Alphus:
    faction: Genestealer Cults
    points: 55
    keywords: [character, genestealer cults, great devourer, grenades, jackal alphus, mounted]
    toughness: 4
    save: 5+
    wounds: 4
    leadership: 7+
    weapons: [Cult sniper rifle, Autopistol, Close combat weapon]
    rules:
      Stealth: [stealth]
      Priority Target:
        friendly: ['reroll hits of 1: ranged and own genestealer cults and if the target is marked']
    can_lead: [Atalan Jackals]
weapons:
  Autopistol: {range: 12, A: 1, BS: 3+, S: 3, AP: 0, D: 1, abilities: [pistol]}
  Close combat weapon: {range: melee, A: 3, WS: 3+, S: 3, AP: 0, D: 1}
  Cult sniper rifle: {range: 36, A: 1, BS: 3+, S: 5, AP: -2, D: 3, abilities: [heavy, precision]}
pack:
  faction_keywords: [Genestealer Cults]
  without: [Cult Ambush]
  digests: {Priority Target: 439027c92e, Master Outrider: 098ff602b6, (models): 6b1ddcdb01, (options): b617fac9ac, (attachments): cefcc07255}
