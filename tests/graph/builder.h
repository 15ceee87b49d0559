// Writes a Shader Graph's file from a short description, whose statements end at a `;` or a line's end:
//
//   input Color _Tint =1,0,0,1           a property; also `input Keyword` and `input Dropdown`
//   target UniversalUnlit                a target, by its sub-target
//   block BaseColor:3=@                  a block, and its slot
//   Add A=1,2 B=@1.R >Out                any other word starts a node, with its slots
//
// A slot is `Name#id:Class=value`, with `>` before an output. The id counts from 0 unless given. The class is that of
// Unity's slot, 1 to 4 for a vector, or dynamic. The value is numbers, or the first or a named output of node number N
// (`@N`, `@N.Name`) or of the last node (`@`). A dynamic slot's numbers come along an edge, unless `~` stands for `=`.
// `.name=JSON` sets a member of the last slot before it, or else of the statement's object. Single quotes keep spaces
// and `;` in a word. `Property _Tint`, and likewise `Keyword` and `Dropdown`, name their input.
#pragma once

#include <string>

namespace shaderlab::test {

enum class Format : bool { Objects, Legacy };

std::string graphOf(const std::string& description, Format format = Format::Objects);

}  // namespace shaderlab::test
