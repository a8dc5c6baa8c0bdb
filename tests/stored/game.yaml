# A game of Warhammer 40,000. Go on with it by `mathhammer play` and this file's name.
game: Second Company against theirs
format: 1
edition: 11e
turn: 2
phase: melee
mine:
  Hellblaster Squad: {models left: 3, this turn: 'in cover, +1 to hit', reach: {Fiend: 9, Raiders: any}, done: true}
theirs:
  Guards: {models left: 0}
  Lord: {leads: none}
  Raiders: {models left: 4, wounds left: 1}
undo:
- {line: turn, turn: 1}
- {line: melee, turn: 2}
- {line: 'hellblasters [in cover, +1 to hit]', turn: 2, phase: melee, mine: {Hellblaster Squad: {models left: 3}}}
- {line: 'reach hellblasters: fiend at 9, raiders', turn: 2, phase: melee, mine: {Hellblaster Squad: {models left: 3, this turn: 'in cover, +1 to hit'}}}
- {line: hellblasters done, turn: 2, phase: melee, mine: {Hellblaster Squad: {models left: 3, this turn: 'in cover, +1 to hit', reach: {Fiend: 9, Raiders: any}}}}
armies:
  mine:
    detachments: [gladius task force]
    list: |
      + FACTION KEYWORD: Adeptus Astartes
      + DETACHMENT: Gladius Task Force
      3x Eradicator Squad with Melta Rifles (90 pts)
      • 2x Eradicator: Bolt Pistol, Ceramite Fists, Melta Rifle
      • 1x Eradicator Sergeant: Bolt Pistol, Ceramite Fists, Melta Rifle
      5x Hellblaster Squad (110 pts)
      • 4x Hellblaster: Bolt Pistol, Ceramite Fists, Plasma Incinerator
      • 1x Hellblaster Sergeant: Bolt Pistol, Ceramite Fists, Plasma Incinerator
      1x Redemptor Dreadnought (195 pts): Heavy Flamer, Fragstorm Grenade Launchers, Redemptor fist, Macro plasma incinerator
  theirs:
    profiles:
      units:
        Fiend:
          points: 150
          T: 10
          Sv: 6+
          W: 12
          keywords: [vehicle]
          weapons: [Axe]
        Raiders:
          models: 5
          points: 100
          T: 4
          W: 2
          weapons: [Gun, Axe]
        Lord:
          leads: Raiders
          points: 80
          T: 4
          W: 5
          keywords: [character]
          weapons: [Axe]
        Guards:
          models: 4
          points: 40
          T: 3
          W: 1
          weapons: [Gun]
      weapons:
        Axe: {range: melee, A: 2, WS: 3+, S: 5, AP: 0, D: 1}
        Gun: {range: 24, A: 1, BS: 4+, S: 5, AP: 0, D: 1}
