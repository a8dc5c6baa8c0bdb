# What players call units, each with the words that it stands for. It may be part of a longer name,
# as in "assault termies". Initials, such as "lrbt", and the beginnings of words need no entry.
abby: abaddon
bgv: bladeguard veterans
bobby g: guilliman
cadians: cadian shock troops
catachans: catachan jungle fighters
cultists: cultist mob
dc: death company marines
dda: doomsday ark
dread: dreadnought
dreads: dreadnought
dwk: deathwing knights
fire warriors: strike team
gaunts: termagants
geq: light-infantry
guardians: guardian defenders
guardsman: cadian shock troops
guardsmen: cadian shock troops
guo: great unclean one
jpi: assault intercessors with jump packs
keq: knight
kos: keeper of secrets
kriegers: death korps of krieg
loc: lord of change
mbh: myphitic blight-hauler
meq: marines
morty: mortarion
ndk: nemesis dreadknight
pbc: plagueburst crawler
pox: poxwalkers
rdbt: rogal dorn battle tank
rubrics: rubric marines
russ: leman russ battle tank
sisters: battle sisters
sob: battle sisters
stealers: genestealers
teq: terminators
termi: terminator
termie: terminator
termies: terminators
termis: terminators
tsk: the silent king
twc: thunderwolf cavalry
vgv: vanguard veterans
zerker: berzerker
zerkers: berzerkers
