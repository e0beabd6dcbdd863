/** Every two-letter word of the built-in list. WordNet's are mostly symbols and abbreviations. Model-written. */
export const TWO_LETTER_WORDS = `
aa n. lava that has cooled into rough, sharp lumps
ab n. a muscle of the belly
ad n. an advertisement
ae det. one (Scots)
ag n. farming, as a subject or a trade
ah int. a cry of surprise, pleasure or understanding
ah v. say “ah”
ai n. a three-toed sloth of South America
al n. an Indian shrub whose root gives a red dye
am aux. the form of “be” that goes with “I”
an det. the form of “a” that goes before a vowel sound
ar n. the letter R
as conj. while; because; in the way that
as prep. in the role of
as adv. to the same degree
at prep. in the place of, or on the stroke of
aw int. a cry of sympathy, fondness or mild protest
ax n. an axe: a tool for chopping wood
ax v. chop; cancel or cut back
ay int. yes
ay n. a vote in favour
ba n. the soul, in ancient Egyptian belief, pictured as a bird with a human head
be v. exist; have a given quality or place
bi adj. bisexual
bi n. a bisexual person
bo n. a pal (American slang)
by prep. beside; by means of; no later than
by adv. past
ch pron. I (an old dialect word of south-west England)
da n. a father (dialect); also a heavy Burmese knife
de prep. of or from, in names
di n. gods: a plural of the Latin “deus”
do v. carry out; perform
do n. a party; also the first note of the sol-fa scale
ea n. a river or stream (dialect)
ed n. education
ee n. an eye (Scots)
ef n. the letter F
eh int. a sound that asks “what?” or “don’t you agree?”
el n. the letter L; also a railway raised above the street
em n. the letter M; also a printer’s measure of width
en n. the letter N; also a printer’s measure, half an em
er int. a sound made while thinking what to say
es n. the letter S
et v. ate (dialect)
ew int. a cry of disgust
ex n. a former partner; also the letter X
ex v. cross out
fa n. the fourth note of the sol-fa scale
fe n. a letter of the Hebrew alphabet
fy int. an old cry of disapproval, also spelt “fie”
gi n. the loose suit worn for judo or karate
go v. move or travel; leave
go n. a turn or a try; also a board game played with black and white stones
gu n. a simple fiddle once played in Shetland
ha int. a cry of surprise, triumph or laughter
he pron. the man, boy or male animal just mentioned
hi int. hello
hm int. a sound of thought or doubt
ho int. a call to draw attention, as in “land ho!”
id n. the part of the mind that holds its instincts, in Freud’s theory
if conj. supposing that; whether
if n. a condition or a doubt
in prep. inside; during
in adj. at home; fashionable
io int. a cry of joy or triumph
is aux. the form of “be” that goes with “he”, “she” or “it”
it pron. the thing just mentioned
ja int. yes (South African)
jo n. a sweetheart (Scots)
ka n. a person’s life force, in ancient Egyptian belief
ki n. the life force, in Japanese thought: the same as qi
ko n. a Māori digging stick
ky n. cattle (Scots)
la n. the sixth note of the sol-fa scale
li n. a Chinese measure of distance, about half a kilometre
lo int. look! (an old word)
ma n. a mother
me pron. the speaker, as the object of a verb
mi n. the third note of the sol-fa scale
mm int. a sound of agreement or enjoyment
mo n. a moment
mu n. the twelfth letter of the Greek alphabet
my det. belonging to me
na adv. no; not (Scots)
ne adv. not (an old word)
ne adj. born with the name of, said of a man
no int. the word that refuses or denies
no det. not any
no n. a refusal, or a vote against
nu n. the thirteenth letter of the Greek alphabet
ny adv. near: an old spelling of “nigh”
ob n. an objection (an old word)
od n. a force once thought to run through all nature
oe n. a grandchild (Scots); also a whirlwind off the Faroe Islands
of prep. belonging to; made from; concerning
oh int. a cry of surprise, pain or understanding
oh v. say “oh”
oi int. a shout to get someone’s attention
ok adj. all right
om n. a sacred syllable, chanted in Hindu and Buddhist prayer
on prep. resting upon; about
on adv. working; forward
oo n. wool (Scots)
op n. a surgical or military operation; also a style of art that tricks the eye
or conj. the word that joins choices
or n. gold, on a coat of arms
os n. a bone; also a mouth or opening, in anatomy
ou n. a man or fellow (South African)
ow int. a cry of sudden pain
ox n. a bull or cow, especially one kept to pull loads
oy int. a cry of dismay, or a shout for attention
pa n. a father
pe n. the seventeenth letter of the Hebrew alphabet
pi n. the Greek letter that stands for a circle’s circumference divided by its diameter, about 3.14
po n. a chamber pot
qi n. the life force, in Chinese thought and medicine
re prep. concerning
re n. the second note of the sol-fa scale
sh int. be quiet!
si n. an older name for ti, the seventh note of the sol-fa scale
so adv. to such a degree; very
so conj. therefore; in order that
st int. a hiss to call for silence or attention
ta int. thank you
te n. the seventh note of the sol-fa scale, also spelt “ti”
ti n. the seventh note of the sol-fa scale; also a Pacific shrub with long leaves
to prep. towards; as far as
ug v. loathe or dread (dialect)
uh int. a sound made while hesitating
um int. a sound of doubt or hesitation
um v. hesitate in speaking
un pron. one, as in “a good un” (dialect)
up adv. towards a higher place
up v. raise or increase
ur int. a sound of hesitation, like “er”
us pron. the speaker and others, as the object of a verb
ut n. the old name for do, the first note of the sol-fa scale
we pron. the speaker and others
wo n. an old spelling of “woe”: sorrow
xi n. the fourteenth letter of the Greek alphabet
xu n. a former Vietnamese coin, a hundredth of a dong
ya pron. you (informal)
ye pron. you (an old word)
yo int. a call of greeting, or for attention
yu n. a precious jade, in China
za n. pizza (slang)
ze pron. a pronoun for a person, used in place of “he” or “she”
zo n. a Himalayan cross between a yak and a cow
`;
