# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Rogue Trader Entourage:
    faction: Agents of the Imperium
    points: 75
    keywords: [agents of the imperium, character, grenades, imperium, infantry, rogue trader entourage, voidfarers]
    toughness: 3
    save: 4+
    models:
    - name: Lectro‐Maester
      wounds: 2
      leadership: 7+
      abilities: [invulnerable 4+]
      weapons: [Voltaic pistol, Close combat weapon]
    - name: Death Cult Assassin
      wounds: 2
      leadership: 7+
      abilities: [invulnerable 4+]
      weapons: [Dartmask, Death Cult power blade]
    - name: Rogue Trader
      wounds: 4
      leadership: 6+
      abilities: [invulnerable 4+]
      weapons: [Household pistol, Monomolecular cane-rapier]
    - name: Rejuvenat Adept
      wounds: 2
      leadership: 7+
      abilities: [invulnerable 4+]
      weapons: [Laspistol, Close combat weapon]
      rules:
        Healing serum:
          source: wargear
          unit: [revive D3 models]
    can_lead: [Imperial Navy Breachers, Voidsmen-at-Arms]
weapons:
  Close combat weapon: {range: melee, A: 1, WS: 4+, S: 3, AP: 0, D: 1}
  Dartmask: {range: 12, A: 1, BS: 4+, S: 2, AP: -1, D: D3, abilities: [anti-infantry 2+, pistol, precision]}
  Death Cult power blade: {range: melee, A: 5, WS: 2+, S: 4, AP: -2, D: 1, abilities: [precision]}
  Household pistol: {range: 12, A: 2, BS: 3+, S: 5, AP: -2, D: 2, abilities: [devastating wounds, pistol]}
  Laspistol: {range: 12, A: 1, BS: 4+, S: 3, AP: 0, D: 1, abilities: [pistol]}
  Monomolecular cane-rapier: {range: melee, A: 4, WS: 3+, S: 4, AP: -1, D: 1}
  Voltaic pistol: {range: 12, A: 3, BS: 3+, S: 4, AP: -2, D: 1, abilities: [pistol, sustained hits 2]}
pack:
  faction_keywords: [Agents of the Imperium]
  wargear:
    Healing serum: {rules: {Healing serum: [revive D3 models]}}
  surcharges: {as_ally: [30]}
  digests: {Backroom Deals: f415750a30, Warrant of Trade: d2ec48d795, Healing serum: 0d56ab908a, (models): a829d525e6, (options): 2fcd72e1d8, (attachments): ff02d823ed}
