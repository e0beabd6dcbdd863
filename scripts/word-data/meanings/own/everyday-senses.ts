/** The everyday sense of common words for which WordNet's counts put another first, or a coarse one. Model-written. */
export const EVERYDAY_SENSES = `
ace n. a playing card with one spot; someone who is very good at something
ache n. a dull, steady pain
act n. a thing done; also a part of a play
aeon,eon n. an immensely long time
ail v. be unwell; trouble
alien n. a being from another world; a foreigner
arc n. part of a circle; a curve
ass n. a donkey; a silly person
atlas n. a book of maps
aura n. the feeling that seems to surround a person or a place
bald adj. with no hair on the head
band n. a group of musicians; also a strip or loop of material
barb n. a backward point on a hook or an arrow
bard n. a poet
bat n. a club for hitting a ball; also a small flying mammal that hunts at night
beak n. the hard, pointed mouth of a bird
bear n. a large, heavy mammal with thick fur
bib n. a cloth tied under a child’s chin at meals
bike n. a bicycle or a motorcycle
bill n. a note of what is owed; also a bird’s beak
bitch n. a female dog, fox or wolf
blade n. the cutting part of a knife or a tool
blast n. an explosion, or a strong rush of air
boar n. a wild pig, or a male pig
board n. a flat piece of wood or card, such as a game is played on
boob n. a silly mistake
boon n. a thing that helps; a blessing
brat n. a badly behaved child
bum n. the part of the body that one sits on (informal)
bunk n. a narrow bed, often one above another
bye int. goodbye
cab n. a taxi; the driver’s part of a lorry or a train
cake n. a sweet food baked from flour, eggs, sugar and butter
cask n. a barrel
cell n. the smallest unit of a living thing; also a small room in a prison
chain n. a row of metal rings joined together
char v. blacken by burning
chess n. a board game for two, won by trapping the other’s king
chick n. a young bird
chip n. a small piece broken off; a strip of fried potato
chord n. several musical notes sounded together
chuck v. throw carelessly
chum n. a friend
clap v. strike the hands together
clip n. a small device that holds things together
club n. a group of people who meet for a shared interest; also a heavy stick
cob n. the core of an ear of maize; also a male swan
cock n. a male bird, especially a rooster
colour n. red, green, blue or the like, as the eye sees it
comma n. the mark that shows a short pause in a sentence
cop n. a police officer (informal)
core n. the middle of something, such as an apple
cosy adj. warm and comfortable
cramp n. a sudden, painful tightening of a muscle
crap n. rubbish or nonsense (coarse slang)
crisp adj. firm, dry and easily snapped
crush v. press so hard as to break or flatten
cute adj. pretty in an endearing way
daft adj. silly
deep adj. going a long way down or in
den n. a wild animal’s home; a snug hideaway
dick n. a detective (old slang)
dike,dyke n. a bank that holds back water, or a ditch
dock n. a place where ships are loaded or mended
dome n. a rounded roof
dote v. be extremely fond
drown v. die under water for want of air
duck n. a water bird with a broad, flat beak and webbed feet
eater n. one who eats
echo n. a sound that bounces back and is heard again
fag n. a tiring task; also a cigarette (slang)
faggot n. a bundle of sticks for a fire
fang n. a long, sharp tooth
fare n. the price of a journey
fen n. low, marshy land
fig n. a soft, sweet fruit full of small seeds
file n. a folder of papers, or a store of data on a computer; also a tool for smoothing
fine adj. very good; well; also very thin
fir n. an evergreen tree with needles and cones
flak n. gunfire aimed at aircraft; harsh criticism
fleet n. a group of ships or vehicles
flood n. a great overflow of water onto land
form n. a shape or a kind; also a paper with spaces to fill in
frame n. a border or a structure that holds something
frank adj. honest and direct
fry v. cook in hot fat or oil
fur n. the soft, thick hair of an animal
gal n. a girl (informal)
gala n. a festive occasion
galaxy n. a vast system of stars
gay adj. attracted to people of one’s own sex; also, in older use, merry
gear n. a toothed wheel in a machine; also equipment
gem n. a precious stone
germ n. a tiny living thing that can cause disease
ghost n. the spirit of a dead person, said to appear to the living
gig n. a live performance by musicians or a comedian
glove n. a covering for the hand, with a part for each finger
gold n. a precious yellow metal
gone adj. no longer here
hail n. frozen rain
hind n. a female deer
hive n. a home for bees
hobby n. something done for pleasure in one’s spare time
hog n. a pig
hoop n. a large ring of wood, metal or plastic
horn n. a hard, pointed growth on an animal’s head; also an instrument that is blown
hose n. a bendy tube for carrying water
hull n. the body of a ship
hut n. a small, simple house or shelter
icy adj. covered with ice; very cold
itch n. a feeling in the skin that makes one want to scratch
jack n. a tool for lifting a car; also the playing card below the queen
jam n. fruit boiled with sugar, to spread on bread; also a blockage
jelly n. a soft, wobbly, fruit-flavoured pudding
jig n. a lively dance
jog v. run at a gentle pace
junk n. old or unwanted things; also a Chinese sailing ship
kid n. a child; also a young goat
kite n. a light frame flown in the wind on a string; also a bird of prey
knit v. make from wool by looping it with needles
lame adj. unable to walk properly
lend v. let someone use something that they will give back
lick v. pass the tongue over
lid n. a cover for a container
light n. the brightness, from the sun or a lamp, that lets us see
line n. a long, thin mark; a row
list n. a number of things written one after another
lorry n. a large road vehicle for carrying goods
make v. bring into being; build or produce
mall n. a large covered shopping centre
malt n. grain that has been soaked, sprouted and dried
mate n. a friend; an animal’s partner
matt adj. not shiny
mew v. cry as a cat does
mint n. a herb with a fresh taste; also a place where coins are made
mitt n. a mitten, or a padded glove
model n. a small copy of something; an example to follow
mole n. a small burrowing animal with dark, velvety fur; also a dark spot on the skin
moot adj. open to argument
mug n. a tall cup with a handle
mull v. think over; also warm wine with spices
mum n. a mother
mush n. a soft, wet mass
nab v. catch or grab
net n. a mesh of knotted string or wire
nude adj. wearing no clothes
oak n. a large tree that bears acorns, or its wood
oath n. a solemn promise
odd adj. strange; also, of a number, not divisible by two
out adv. away from the inside; not at home
pal n. a friend
party n. a gathering to celebrate; also a political group
path n. a way made for walking
pave v. cover the ground with flat stones
pawn n. the smallest piece in chess
pill n. a small, solid piece of medicine to swallow
pin n. a thin, pointed piece of metal for fastening things
plant n. a living thing that grows in the ground, with leaves and roots
plate n. a flat dish to eat from
point n. a sharp end; a dot or a place; a unit of scoring
poky adj. small and cramped
pony n. a small horse
poor adj. having little money; not good
pop n. a short, sharp, bursting sound
pose v. hold still for a picture
post n. an upright pole; also letters and parcels
prick v. pierce with a sharp point
prim adj. stiffly proper
puke v. vomit (informal)
pulse n. the beat of the heart, as felt at the wrist
puss,pussy n. a cat
queen n. a woman who rules a kingdom, or a king’s wife
queer adj. strange; also not heterosexual
queue n. a line of people waiting their turn
race n. a contest of speed
rail n. a bar to hold or to hang things on; one of the bars that a train runs on
ram n. a male sheep
raw adj. not cooked
right adj. correct; also on the side opposite the left
ring n. a circle; a band worn on a finger
rod n. a thin, straight bar
round adj. shaped like a circle or a ball
rue v. regret
ruff n. a stiff, frilled collar
runt n. the smallest animal of a litter
rust n. the reddish-brown coating that forms on damp iron
rye n. a grain used for bread
sandy adj. covered with sand, or of its colour
sap n. the juice inside a plant
saw n. a tool with a toothed blade for cutting
scab n. the crust that forms over a healing cut
score n. the points won in a game
seal n. a sea mammal with flippers; also something that closes tightly
seat n. something to sit on
shed n. a small building for storing things
sheet n. a large cloth for a bed; a piece of paper
shell n. the hard outer covering of an egg, a nut or an animal such as a snail
shortly adv. soon
shy adj. nervous with other people
slight adj. small in amount; slender
slug n. a slimy creature like a snail with no shell
soil n. the earth in which plants grow
soot n. the black powder left by smoke
sour adj. sharp in taste, like a lemon
spat n. a small quarrel
spell v. give the letters of a word in order
spike n. a sharp point
spray n. liquid flying in tiny drops
spud n. a potato (informal)
spur n. a spike on a rider’s heel; something that urges one on
steam n. the hot vapour from boiling water
stem n. the stalk of a plant
stunt n. a daring feat
suds n. the froth on soapy water
summit n. the top of a mountain
sunny adj. bright with sunshine
tame adj. not wild, and not afraid of people
tang n. a sharp taste or smell
tank n. a large container for liquid or gas; also an armoured fighting vehicle
tap n. a fitting that lets water out of a pipe; also a light knock
tee n. a peg that holds a golf ball; also the letter T
thing n. an object, or whatever is not named
tidy adj. neat and in order
tier n. one of several rows or levels
tit n. a small songbird, such as the blue tit
twig n. a small, thin branch
van n. a covered road vehicle for carrying goods
vane n. a blade that is turned by wind or water
vicar n. a priest in charge of a parish
wake v. stop sleeping
weed n. a wild plant growing where it is not wanted
weird adj. very strange
well adv. in a good way
woof n. a dog’s bark
yard n. an enclosed space by a building; also a length of three feet
yarn n. spun thread; also a long tale
yew n. an evergreen tree with dark needles and red berries
yoke n. a wooden bar that joins two oxen at the neck
zany adj. comically odd
zero n. the number 0
`;
