// A document as the setup object of `docs/scripting.md`.
#pragma once

#include "base/field.h"
#include "document/document.h"

namespace thetalab {

class PacketWriter;

Packet setupOf(const Document& document);
/// The same without `weights`.
Json unweightedSetupOf(const Document& document, PacketWriter& out);
/// A whole setup. What it leaves out takes its default, and missing weights are drawn from the seed.
Document readSetup(const Field& setup);
/// `document` with part of a setup merged in. Weights stay where their shapes still fit.
Document mergeSetup(const Document& document, const Field& part);

}  // namespace thetalab
